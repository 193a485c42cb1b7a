#include "app/screens/game_panels.hpp"

#include <fmt/format.h>

#include "app/screens/learn.hpp"
#include "app/screens/measure_texts.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/screens.hpp"
#include "app/ui/containers.hpp"
#include "text/describe.hpp"

namespace sweeper::app {
namespace {

ui::ButtonSpec new_game_button(Services& services, bool primary) {
    return {"new", services.strings("game.new"), services.strings("key.restart"),
            [&services] { services.start(services.session.round().next_setup()); }, primary};
}

ui::ButtonSpec menu_button(Services& services) {
    return {"menu", services.strings("game.menu"), services.strings("key.escape"),
            [&services] { open_menu(services); }};
}

std::string notice_text(const Services& services) {
    std::string lines;
    for (const auto* notice : {&services.storage_notice, &services.notice}) {
        if (*notice) lines += (lines.empty() ? "" : "\n") + services.strings(**notice);
    }
    return lines;
}

double cleared_share(const Board& board) {
    return static_cast<double>(board.opened) / board.safe_cells();
}

const char* first_click_advice(const play::Setup& setup) {
    if (setup.start) return "game.start_at_mark";
    const bool unprotected = setup.layout || setup.rules.first_click == FirstClick::any;
    return unprotected ? "game.start_unprotected" : "game.start_anywhere";
}

}  // namespace

Panel round_panel(Services& services, bool paused, std::function<void()> switch_pause) {
    const text::Strings& strings = services.strings;
    const Board& board = services.session.board();
    const bool ready = board.state == State::ready;
    Panel panel{.eyebrow = strings(paused  ? "game.paused"
                                   : ready ? "game.ready"
                                           : "game.playing"),
                .headline = text::level_name(board.rules, strings),
                .notice = notice_text(services)};

    if (paused) {
        panel.body = strings("game.about_pause");
    } else if (ready) {
        panel.body = strings(first_click_advice(services.session.round().setup())) + '\n' +
                     strings(fmt::format("about_mode.{}", name_of(board.rules.mode)));
    } else {
        panel.details = {ui::column(
            2, {ui::fact(strings("game.cleared"), percent_text(strings, cleared_share(board))),
                ui::progress_bar(static_cast<float>(cleared_share(board)))})};
        if (services.settings.live_metrics) {
            panel.facts = live_facts(strings, services.session.round(), now());
        }
    }

    if (paused || !ready) {
        panel.buttons.push_back({"pause", strings(paused ? "game.resume" : "game.pause"),
                                 strings("key.pause"), std::move(switch_pause), paused});
        panel.buttons.push_back(new_game_button(services, false));
    } else {
        if (services.session.can_bring_back()) {
            panel.buttons.push_back({"bring_back", strings("game.bring_back"), strings("key.undo"),
                                     [&services] { services.session.bring_back(now()); }});
        }
        panel.buttons.push_back(
            {"rules", strings("game.change_rules"), "", [&services] { open_new_game(services); }});
    }
    panel.buttons.push_back(menu_button(services));
    return panel;
}

Panel dealing_panel(Services& services) {
    const text::Strings& strings = services.strings;
    ui::ButtonSpec cancel = new_game_button(services, false);
    cancel.label = strings("button.cancel");
    return {.eyebrow = strings("game.dealing"),
            .headline = strings("game.laying_mines"),
            .details = {ui::progress_bar(services.session.progress())},
            .buttons = {cancel}};
}

Panel no_board_panel(Services& services) {
    const text::Strings& strings = services.strings;
    Rules fewer = services.session.board().rules;
    Rules fair = fewer;
    fewer.mines = std::max(1, std::min(fewer.mines * 3 / 4, fewer.grid.cells() / 4));
    fair.mode = Mode::fair;
    return {.eyebrow = strings("game.no_board"),
            .tone = &Palette::danger_text,
            .headline = strings("game.too_dense"),
            .body = strings("verdict.no_board_found"),
            .buttons = {{"fewer", strings("game.fewer_mines", {{"count", fewer.mines}}), "",
                         [&services, fewer] { services.choose_rules(fewer); }, true},
                        {"fair", strings("game.play_fair"), "",
                         [&services, fair] { services.choose_rules(fair); }},
                        menu_button(services)}};
}

// The measures are worked out with the saving, so they arrive a moment after the rest.
Panel result_panel(Services& services) {
    const text::Strings& strings = services.strings;
    const play::Round& round = services.session.round();
    const Board& board = round.board();
    const bool won = board.state == State::won;
    const store::Result* result = services.session.result();
    const auto show_measures = [&services] {
        if (const store::Result* stored = services.session.result()) {
            open_measures(services, stored->game.metrics);
        }
    };
    Panel panel{
        .eyebrow = strings(won ? "result.won" : "result.lost"),
        .tone = won ? &Palette::accent : &Palette::danger_text,
        .headline = seconds_text(strings, round.time_played()),
        .headline_style = style::figure,
        .notice = notice_text(services),
        .buttons = {new_game_button(services, true)},
        .minor_buttons = {{"watch", strings("result.watch"), "",
                           [&services] { open_replay(services, services.session.replay()); }},
                          {"measures", strings("result.measures"), "", show_measures},
                          {"menu", strings("game.menu"), "", [&services] { open_menu(services); }},
                          {"retry", strings("game.retry"), "", [&services] {
                               services.start(services.session.round().retry_setup());
                           }}}};
    if (result == nullptr) return panel;

    const play::Metrics& metrics = result->game.metrics;
    panel.facts = {{strings("result.speed"), fmt::format("{:.2f}", metrics.bbbv_per_second())},
                   {strings("result.efficiency"), percent_text(strings, metrics.ioe())}};
    if (!won) {
        panel.facts.push_back(
            {strings("game.cleared"), percent_text(strings, cleared_share(board))});
    } else if (board.rules.lives > 1) {
        panel.facts.push_back(
            {strings("result.lives"),
             strings("result.lives_of", {{"left", board.lives}, {"all", board.rules.lives}})});
    }
    add_standing(panel, strings, *result);
    return panel;
}

Panel with_learning(Panel panel, Services& services) {
    const text::Strings& strings = services.strings;
    const play::Round& round = services.session.round();
    if (const std::optional<coach::Day> day = coach::day_of(round.setup())) {
        if (!round.board().is_over()) {
            panel.headline = strings("daily.headline");
            panel.facts.push_back({strings("daily.date"), coach::date_of(*day)});
        } else if (round.board().state == State::won &&
                   services.learning.learnt().dailies.contains(*day)) {
            panel.facts.insert(panel.facts.begin(), streak_facts(services).front());
        }
    } else if (services.learning.offers_lesson() && round.board().state == State::ready &&
               !services.session.dealing()) {
        panel.conclusion = strings("lesson.offer");
        panel.buttons.insert(panel.buttons.begin(), {"lesson", strings("lesson.take"), "",
                                                     [&services] { open_lesson(services); }});
    }
    panel.details.push_back(learning_trouble(services));
    return panel;
}

}  // namespace sweeper::app
