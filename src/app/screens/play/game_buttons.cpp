#include "app/screens/play/game_buttons.hpp"

#include "session/help.hpp"
#include "session/progress/journey_map.hpp"

namespace sweeper::app {

ui::ButtonSpec GameButtons::why() const {
    return {"why",
            host_.strings(session_.board().state == State::lost ? "coach.why_lost" : "coach.why"),
            host_.strings("key.why"),
            [this] { coach_.ask_why(); },
            false,
            Icon::help};
}

ui::ButtonSpec GameButtons::leading(bool paused) const {
    const language::Strings& strings = host_.strings;
    if (paused)
        return {"resume",  strings("game.resume"), strings("key.pause"), switch_pause_, true,
                Icon::play};
    if (session_.board().state == State::lost) return why();
    return {"hint",
            strings("coach.ask"),
            strings("key.hint"),
            [this] { coach_.ask_for_hint(); },
            false,
            Icon::idea,
            session_.takes_moves() && session_.board().state == State::playing};
}

ui::ButtonSpec GameButtons::undo() const {
    const bool possible = session_.round().has_begun() &&
                          (session_.takes_moves() || session_.board().state == State::lost);
    return {"undo",
            host_.strings("coach.undo"),
            host_.strings("key.undo"),
            [this] { notes_.in_hand() ? notes_.take_back() : session_.undo(now()); },
            false,
            Icon::undo,
            notes_.in_hand() ? notes_.can_take_back() : possible};
}

std::vector<ui::ButtonSpec> GameButtons::tools_in_play(bool paused) const {
    const language::Strings& strings = host_.strings;
    const bool playing = session_.board().state == State::playing;
    return {undo(),
            {"odds", strings("game.odds"), strings("key.odds"), [this] { coach_.switch_odds(); },
             false, Icon::odds, session_.takes_moves() && (playing || coach_.odds_are_wanted()),
             coach_.odds_are_wanted()},
            {"notes", strings("game.notes"), strings("key.notes"),
             [this] {
                 coach_.dismiss();
                 notes_.switch_over();
             },
             false, Icon::notes, session_.takes_notes() && (playing || notes_.in_hand()),
             notes_.in_hand()},
            {"pause", strings("game.pause"), strings("key.pause"), switch_pause_, false,
             Icon::pause, playing || paused, paused}};
}

std::vector<ui::ButtonSpec> GameButtons::tools_afterwards() const {
    const language::Strings& strings = host_.strings;
    const bool is_puzzle = session_.round().setup().source == play::Source::puzzle;
    const auto show_measures = [this] {
        if (const session::StoredGame* stored = session_.result())
            host_.navigator.open(to::Measures{stored->game.metrics, session_.round().recording()});
    };
    return {undo(),
            is_puzzle ? ui::ButtonSpec{"journey", strings("journey.title"), "",
                                       [this] {
                                           host_.navigator.open(to::Journey{session::chapter_of(
                                               session_.round().setup().puzzle)});
                                       },
                                       false, Icon::compass}
                      : ui::ButtonSpec{"retry", strings("game.retry"), strings("key.retry"),
                                       [this] { session_.retry(now()); }, false, Icon::again},
            {"watch", strings("result.watch"), "",
             [this] { host_.navigator.open(to::Viewer{session_.replay()}); }, false, Icon::replay},
            {"measures", strings("result.measures"), "", show_measures, false, Icon::measures}};
}

std::vector<ui::ButtonSpec> GameButtons::view_tools() const {
    const language::Strings& strings = host_.strings;
    return {
        {"fit", strings("action.fit"), strings("key.fit"), [this] { stage_.show_whole_board(); },
         false, Icon::whole_board, stage_.can_show_more()},
        {"full_screen", strings("action.full_screen"), strings("key.full_screen"),
         [this] { host_.navigator.switch_full_screen(); }, false, Icon::full_screen}};
}

void GameButtons::add_to(Panel& panel, bool paused) const {
    const language::Strings& strings = host_.strings;
    const bool over = session_.board().is_over();
    if (panel.buttons.empty()) panel.buttons = {leading(paused)};
    if (!over && !coach_.has_advice() && session::can_ask_why(session_)) panel.asides = {why()};
    panel.tools = over ? tools_afterwards() : tools_in_play(paused);
    panel.view_tools = view_tools();

    const bool is_puzzle = session_.round().setup().source == play::Source::puzzle;
    panel.minor_buttons = {{"new",
                            strings(!is_puzzle ? "game.new"
                                    : over     ? "journey.again"
                                               : "journey.restart"),
                            strings("key.restart"), [this] { session_.new_game(now()); },
                            over && !panel.buttons.front().primary && !coach_.has_advice()},
                           {"home", strings("game.home"),
                            coach_.has_advice() || notes_.in_hand() ? "" : strings("key.escape"),
                            [this] { host_.navigator.open(to::Home{}); }}};
}

}  // namespace sweeper::app
