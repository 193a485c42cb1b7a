#include "app/screens/play/game_coach.hpp"

#include <fmt/format.h>

#include "app/board/marks.hpp"
#include "app/shell/wake_loop.hpp"
#include "coach/training/skills.hpp"
#include "session/describe.hpp"

namespace sweeper::app {

GameCoach::GameCoach(Host host, session::Session& session, Notices& notices, Stage& stage)
    : host_(host),
      session_(session),
      notices_(notices),
      stage_(stage),
      odds_(session, wake_loop),
      logic_(session, wake_loop) {
    session_.add_listener(*this);
}

GameCoach::~GameCoach() {
    session_.remove_listener(*this);
}

void GameCoach::round_changed() {
    dismiss();
}

void GameCoach::event_played(const play::EventResult& event_result) {
    if (event_result.moved()) dismiss();
}

const Board& GameCoach::board() const {
    return advice_ && advice_->board_before ? *advice_->board_before : session_.board();
}

const Walkthrough* GameCoach::walkthrough() const {
    if (!advice_ || session_.round().paused()) return nullptr;
    return advice_->nudge ? &*advice_->nudge : &advice_->full;
}

bool GameCoach::handle(const Input& input) {
    // A click on a board of the past must not land on the present one.
    if (input.kind == Input::Kind::button_down && shows_the_past()) {
        dismiss();
        return true;
    }
    return handle_key(input);
}

bool GameCoach::handle_key(const Input& input) {
    const Walkthrough* shown = walkthrough();
    const bool has_more = shown != nullptr && (!shown->at_end() || shown != &advice_->full);
    if (input.is_command(SDLK_z) && !session_.can_bring_back()) {
        session_.undo(now());
    } else if (input.is_shortcut(SDLK_o)) {
        switch_odds();
    } else if (input.is_shortcut(SDLK_g)) {
        show_hard_spots();
    } else if (input.is_shortcut(SDLK_y) && !shows_the_past()) {
        ask_why();
    } else if (input.is_shortcut(SDLK_h) && shown == nullptr) {
        ask_for_hint();
    } else if ((shown != nullptr || thinking_) && input.is_shortcut(SDLK_ESCAPE)) {
        dismiss();
    } else if (shown != nullptr && input.is_shortcut(SDLK_RETURN)) {
        has_more ? turn(1) : dismiss();
    } else if (shown != nullptr && (input.is_shortcut(SDLK_h) || input.is_shortcut(SDLK_y))) {
        turn(input.shift ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void GameCoach::ask(Work<std::optional<Advice>> work) {
    dismiss();
    thinking_.emplace(std::move(work), wake_loop);
    thinking_->wait(session::help_patience);
    poll();
}

void GameCoach::ask_for_hint() {
    auto find_hint = thinking_ ? nullptr : session::ask_for_hint(session_, now());
    if (!find_hint) return;
    ask([find_hint = std::move(find_hint)](Progress& progress) -> std::optional<Advice> {
        const std::optional<coach::Hint> hint = find_hint(progress);
        if (!hint) return std::nullopt;
        Advice advice{.full = {hint->title(), hint->steps}, .pattern = hint->pattern};
        if (is_proof(hint->pattern))
            advice.nudge = Walkthrough({"coach.look_here"}, {hint->nudge()});
        return advice;
    });
}

void GameCoach::ask_why() {
    auto judge = session::ask_why(session_, now());
    if (!judge) return;
    stage_.effects() = {};
    ask([judge = std::move(judge)](Progress& progress) -> std::optional<Advice> {
        std::optional<session::JudgedHit> hit = judge(progress);
        if (!hit) return std::nullopt;
        return Advice{.full = {hit->verdict.title(), hit->verdict.steps},
                      .board_before = std::move(hit->before),
                      .pattern = hit->verdict.missed};
    });
}

void GameCoach::switch_odds() {
    if (!session_.takes_moves()) return;
    dismiss();
    odds_.set_wanted(!odds_.wanted(), now());
}

void GameCoach::show_hard_spots() {
    if (!session_.board().is_over()) return;
    if (Work<coach::BoardLogic> study = coach::study_for(session_.round()))
        host_.navigator.open(to::HardSpots{session_.board(), std::move(study)});
}

void GameCoach::poll() {
    logic_.poll();
    if (auto answer = thinking_ ? thinking_->take() : std::nullopt) {
        thinking_.reset();
        advice_ = std::move(*answer);
        turn(0);
    }
    odds_.poll();
}

void GameCoach::turn(int pages) {
    if (!advice_) return;
    if (!advice_->nudge) {
        advice_->full.turn(pages);
    } else if (pages > 0) {
        advice_->nudge.reset();
    }
    if (const Walkthrough* shown = walkthrough())
        reveal_marks(stage_, board().grid(), shown->step());
}

void GameCoach::dismiss() {
    thinking_.reset();
    advice_.reset();
}

void GameCoach::move_undone() {
    notices_.until_next_move = Message{"coach.undone"};
}

ui::ButtonSpec GameCoach::odds_button() {
    const language::Strings& strings = host_.strings;
    return {"odds", strings(odds_.wanted() ? "coach.hide_odds" : "coach.show_odds"),
            strings("key.odds"), [this] { switch_odds(); }};
}

Panel GameCoach::advice_panel(const Walkthrough& shown) {
    const language::Strings& strings = host_.strings;
    const bool past = shows_the_past();
    const bool nudging = advice_ && advice_->nudge;
    Panel panel = shown.panel(strings, past ? "coach.before_the_move" : "coach.hint");
    const ui::ButtonSpec close{"close", strings("coach.close"), strings("key.escape"),
                               [this] { dismiss(); }};
    if (nudging || !shown.at_end()) {
        panel.buttons = {{"more", strings(nudging ? "coach.show_me" : "coach.next"),
                          strings(past ? "key.enter" : "key.hint"), [this] { turn(1); }, true}};
    } else {
        panel.buttons = {
            {"more", strings("coach.got_it"), strings("key.enter"), [this] { dismiss(); }, true}};
    }
    if (!nudging && shown.at_end() && coach::has_drill(advice_->pattern)) {
        panel.buttons.push_back({"practise", strings("learn.practise"), "",
                                 [this] { host_.navigator.open(to::Drills{advice_->pattern}); }});
        // A strip has no room for a third button beside the explanation.
        if (!stage_.panel_is_beside()) return panel;
    }
    if (!shown.at_start()) {
        panel.buttons.push_back(
            {"back", strings("button.back"), strings("key.hint_back"), [this] { turn(-1); }});
    } else if (nudging || !shown.at_end()) {
        panel.buttons.push_back(close);
    } else if (!past) {
        panel.buttons.push_back(odds_button());
    }
    return panel;
}

Panel GameCoach::panel(Panel game_panel) {
    const language::Strings& strings = host_.strings;
    if (session_.rebuilding()) return game_panel;
    if (const Walkthrough* shown = walkthrough()) {
        Panel advice = advice_panel(*shown);
        advice.details.push_back(ui::note(game_panel.notice));
        return advice;
    }
    if (thinking_) {
        return {.eyebrow = strings("coach.hint"),
                .headline = strings("coach.thinking"),
                .buttons = {{"close", strings("button.cancel"), strings("key.escape"),
                             [this] { dismiss(); }}}};
    }
    const Board& board = session_.board();
    std::vector<ui::ButtonSpec> buttons;
    if (session_.takes_moves() && (board.state == State::playing || odds_.wanted())) {
        buttons.push_back(
            {"hint", strings("coach.ask"), strings("key.hint"), [this] { ask_for_hint(); }});
    }
    if (session_.takes_moves() && odds_.wanted()) {
        buttons.push_back(odds_button());
        game_panel.body = strings(!odds_.analysis()         ? "coach.thinking"
                                  : odds_.analysis()->exact ? "coach.about_odds"
                                                            : "coach.about_estimates");
    } else if (session::can_ask_why(session_)) {
        buttons.push_back({"why", strings("coach.why"), strings("key.why"), [this] { ask_why(); }});
    }
    if (board.state == State::lost) {
        buttons.push_back(
            {"undo", strings("coach.undo"), strings("key.undo"), [this] { session_.undo(now()); }});
    }
    if (const std::optional<coach::BoardLogic>& logic = logic_.logic()) {
        ui::ButtonSpec spots{"hard_spots", session::label_of(*logic, strings),
                             strings("key.hard_spots"), [this] { show_hard_spots(); }};
        if (stage_.panel_is_beside()) {
            game_panel.details.insert(game_panel.details.begin(), ui::button(std::move(spots)));
        } else {
            // A strip scrolls its details out of sight.
            game_panel.facts.insert(
                game_panel.facts.begin(),
                {strings("new_game.difficulty"),
                 strings(
                     fmt::format("{}.{}", logic->grade ? "difficulty" : "logic", logic->name()))});
            spots.label = strings("logic.open");
            game_panel.minor_buttons.push_back(std::move(spots));
        }
    }
    // "New game" stays first at the end of a game.
    const auto place = game_panel.buttons.begin() + (board.is_over() ? 1 : 0);
    game_panel.buttons.insert(place, buttons.begin(), buttons.end());
    return game_panel;
}

void GameCoach::draw_over_board(Canvas& canvas) const {
    if (session_.round().paused()) return;
    if (const Walkthrough* shown = walkthrough()) {
        paint_marks(canvas, stage_, board(), shown->step());
    } else if (odds_.analysis()) {
        paint_odds(canvas, stage_, board(), odds_.analysis()->probabilities);
    }
}

}  // namespace sweeper::app
