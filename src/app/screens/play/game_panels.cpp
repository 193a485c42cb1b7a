#include "app/screens/play/game_panels.hpp"

#include <fmt/format.h>

#include "app/screens/figures/measure_texts.hpp"
#include "app/screens/learn/learning_texts.hpp"
#include "app/screens/play/record_status.hpp"
#include "app/ui/containers.hpp"
#include "session/describe.hpp"
#include "session/records/eligibility.hpp"
#include "session/rule_changes.hpp"

namespace sweeper::app {
namespace {

double cleared_share(const Board& board) {
    return static_cast<double>(board.opened) / board.safe_cells();
}

const char* first_click_advice(const play::Setup& setup) {
    if (setup.start) return "game.start_at_mark";
    const bool unprotected = setup.layout || setup.rules.first_click == FirstClick::any;
    return unprotected ? "game.start_unprotected" : "game.start_anywhere";
}

// What the mode or the grade promises, and whatever else a newcomer to this board has to know.
std::string about_rules(const Rules& rules, const language::Strings& strings) {
    std::string lines =
        strings(rules.difficulty == Difficulty::any
                    ? fmt::format("about_mode.{}", name_of(rules.mode))
                    : fmt::format("about_difficulty.{}", name_of(rules.difficulty)));
    if (rules.grid.kind != GridKind::square)
        lines += '\n' + strings(fmt::format("about_grid.{}", name_of(rules.grid.kind)));
    if (rules.silent > 0) lines += '\n' + strings("game.about_silent");
    return lines;
}

}  // namespace

ui::ButtonSpec GamePanels::new_game_button(bool primary) const {
    return {"new", host_.strings("game.new"), host_.strings("key.restart"),
            [this] { session_.new_game(now()); }, primary};
}

ui::ButtonSpec GamePanels::menu_button() const {
    return {"menu", host_.strings("game.menu"), host_.strings("key.escape"),
            [this] { host_.navigator.open(to::Menu{}); }};
}

ui::ButtonSpec GamePanels::rules_button() const {
    return {"rules", host_.strings("game.change_rules"), "",
            [this] { host_.navigator.open(to::NewGame{}); }};
}

ui::ButtonSpec GamePanels::watch_button() const {
    return {"watch", host_.strings("result.watch"), "",
            [this] { host_.navigator.open(to::Viewer{session_.replay()}); }};
}

ui::ButtonSpec GamePanels::compare_button() const {
    return {"compare", host_.strings("race.compare"), "", [this] {
                host_.navigator.open(to::Comparison{session_.replay(), *race_.rival()});
            }};
}

std::string GamePanels::rival_name() const {
    if (!race_.has_ghost()) return host_.strings("race.last_attempt");
    const std::string& player = race_.rival()->player;
    return player.empty() ? host_.strings("race.ghost") : player_text(host_.strings, player);
}

ui::WidgetPtr GamePanels::margin_line() const {
    const std::optional<play::Margin>& margin = race_.margin();
    if (!margin) return nullptr;
    const ui::Tone tone = !margin->cleared                            ? &Palette::text
                          : margin->rival_cleared && margin->gain < 0 ? &Palette::danger_text
                                                                      : &Palette::accent;
    return ui::label(margin_text(host_.strings, *margin, rival_name()), {13, true}, tone);
}

Panel GamePanels::speed_panel(Panel column) const {
    const language::Strings& strings = host_.strings;
    const play::Round& round = session_.round();
    const session::StoredGame* result = session_.result();
    const std::string records = result != nullptr ? records_text(strings, *result) : "";
    const ui::ButtonSpec menu{"menu", strings("game.menu"), "", menu_button().action};

    ui::WidgetPtr status = margin_line();
    if (!records.empty()) status = ui::label(records, {13, true}, &Palette::warning_text);

    if (!status && race_.has_ghost() && round.board().state == State::ready &&
        !notices_.until_next_move)
        status = ui::note(strings("game.start_at_mark"));
    if (!status && round.board().state != State::lost) status = record_status(strings, round);
    column.status = ui::column(4, {ui::label(notice_text(), {13, true}), status});

    if (round.board().is_over()) {
        column.minor_buttons = {
            race_.margin() ? compare_button() : watch_button(),
            {"retry", strings("speed.retry"), "", [this] { session_.retry(now()); }}};
    } else if (!round.clock().running()) {
        column.minor_buttons = {{"records", strings("records.title"), "",
                                 [this] { host_.navigator.open(to::Records{}); }},
                                menu};
    }
    return column;
}

std::string GamePanels::notice_text() const {
    std::string lines;
    const auto add = [&](const Message& notice) {
        lines += (lines.empty() ? "" : "\n") + host_.strings(notice);
    };
    for (const Message& trouble : notices_.until_next_game) add(trouble);
    if (notices_.until_next_move) add(*notices_.until_next_move);
    return lines;
}

Panel GamePanels::round_panel(bool paused, std::function<void()> switch_pause) const {
    const language::Strings& strings = host_.strings;
    const Board& board = session_.board();
    const bool ready = board.state == State::ready;
    Panel panel{.eyebrow = strings(paused  ? "game.paused"
                                   : ready ? "game.ready"
                                           : "game.playing"),
                .headline = session::title_of(session_.round().setup(), strings),
                .notice = notice_text()};
    if (!ready || session::first_advantage(session_.round()))
        panel.status = record_status(strings, session_.round());

    if (paused) {
        panel.body = strings("game.about_pause");
    } else if (ready) {
        panel.body =
            strings(first_click_advice(session_.round().setup())) + '\n' +
            (race_.has_ghost() ? strings("race.about") : about_rules(board.rules, strings));
    } else {
        panel.details = {ui::column(
            2, {ui::fact(strings("game.cleared"), percent_text(strings, cleared_share(board))),
                ui::progress_bar(static_cast<float>(cleared_share(board)))})};
        if (settings_.values().live_metrics) {
            panel.facts = live_facts(strings, session_.round(), now());
        }
    }

    if (paused || !ready) {
        panel.buttons.push_back({"pause", strings(paused ? "game.resume" : "game.pause"),
                                 strings("key.pause"), std::move(switch_pause), paused});
        panel.buttons.push_back(new_game_button(false));
    } else {
        if (session_.can_bring_back()) {
            panel.buttons.push_back({"bring_back", strings("game.bring_back"), strings("key.undo"),
                                     [this] { session_.bring_back(now()); }});
        }
        panel.buttons.push_back(rules_button());
    }
    panel.buttons.push_back(menu_button());
    return panel;
}

Panel GamePanels::dealing_panel() const {
    const language::Strings& strings = host_.strings;
    ui::ButtonSpec cancel = new_game_button(false);
    cancel.label = strings("button.cancel");
    return {.eyebrow = strings("game.dealing"),
            .headline = strings("game.laying_mines"),
            .details = {ui::progress_bar(session_.progress())},
            .buttons = {cancel}};
}

Panel GamePanels::rebuilding_panel() const {
    return {.eyebrow = host_.strings("game.one_moment"),
            .headline = host_.strings("game.rebuilding"),
            .headline_style = style::heading,
            .notice = notice_text(),
            .buttons = {menu_button()}};
}

Panel GamePanels::no_board_panel(std::optional<Difficulty> nearest_grade) const {
    const language::Strings& strings = host_.strings;
    if (nearest_grade) {
        const auto name = [&](Difficulty grade) {
            return strings(fmt::format("difficulty.{}", name_of(grade)));
        };
        Rules nearest = session_.board().rules;
        const std::string wanted = name(std::exchange(nearest.difficulty, *nearest_grade));
        return {
            .eyebrow = strings("game.no_board"),
            .tone = &Palette::danger_text,
            .headline = strings("game.no_such_grade"),
            .body = strings("game.about_no_such_grade",
                            {{"wanted", wanted}, {"nearest", name(*nearest_grade)}}),
            .buttons = {{"nearest", strings("game.play_grade", {{"grade", name(*nearest_grade)}}),
                         "", [this, nearest] { settings_.play_by(nearest); }, true},
                        rules_button(),
                        menu_button()}};
    }
    const Rules fewer = session::with_fewer_mines(session_.board().rules);
    const Rules fair = session::with_choice(session_.board().rules, rule_named("mode"),
                                            static_cast<int>(Mode::fair));
    return {.eyebrow = strings("game.no_board"),
            .tone = &Palette::danger_text,
            .headline = strings("game.too_dense"),
            .body = strings("ruling.no_board_found"),
            .buttons = {
                {"fewer", strings("game.fewer_mines", {{"count", fewer.mines}}), "",
                 [this, fewer] { settings_.play_by(fewer); }, true},
                {"fair", strings("game.play_fair"), "", [this, fair] { settings_.play_by(fair); }},
                menu_button()}};
}

// The measures are worked out with the saving, so they arrive a moment after the rest.
Panel GamePanels::result_panel() const {
    const language::Strings& strings = host_.strings;
    const play::Round& round = session_.round();
    const Board& board = round.board();
    const bool won = board.state == State::won;
    const session::StoredGame* result = session_.result();
    const auto show_measures = [this] {
        if (const session::StoredGame* stored = session_.result()) {
            host_.navigator.open(to::Measures{stored->game.metrics});
        }
    };
    Panel panel{
        .eyebrow = strings(won ? "result.won" : "result.lost"),
        .tone = won ? &Palette::accent : &Palette::danger_text,
        .headline = seconds_text(strings, round.time_played()),
        .headline_style = style::figure,
        .notice = notice_text(),
        .buttons = {new_game_button(true)},
        .minor_buttons = {
            watch_button(),
            {"measures", strings("result.measures"), "", show_measures},
            {"menu", strings("game.menu"), "", [this] { host_.navigator.open(to::Menu{}); }},
            {"retry", strings("game.retry"), "", [this] { session_.retry(now()); }}}};
    if (race_.margin()) panel.details = {margin_line(), ui::button(compare_button())};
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

Panel GamePanels::with_learning(Panel panel) const {
    const language::Strings& strings = host_.strings;
    const play::Round& round = session_.round();
    if (const std::optional<Day> day = coach::day_of(round.setup())) {
        if (!round.board().is_over()) {
            panel.headline = strings("daily.headline");
            panel.facts.push_back({strings("daily.date"), iso_day(*day)});
        } else if (round.board().state == State::won && learning_.learnt().dailies.contains(*day)) {
            panel.facts.insert(panel.facts.begin(), streak_facts(learning_, host_.strings).front());
        }
    } else if (learning_.offers_lesson() && !race_.has_ghost() &&
               round.board().state == State::ready && !session_.waiting()) {
        panel.conclusion = strings("lesson.offer");
        panel.buttons.insert(panel.buttons.begin(), {"lesson", strings("lesson.take"), "", [this] {
                                                         host_.navigator.open(to::Lesson{});
                                                     }});
    }
    panel.details.push_back(learning_trouble(learning_, host_.strings));
    return panel;
}

}  // namespace sweeper::app
