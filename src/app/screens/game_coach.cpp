#include "app/screens/game_coach.hpp"

#include "app/board/marks.hpp"
#include "app/screens/learn.hpp"
#include "coach/verdict.hpp"
#include "play/undo.hpp"

namespace sweeper::app {
namespace {

// Nearly every answer comes within this time, and then shows in the frame that asked for it.
constexpr std::chrono::milliseconds coach_patience{8};

}  // namespace

GameCoach::GameCoach(Services& services, Stage& stage)
    : services_(services), session_(services.session), stage_(stage) {
    session_.add_listener(*this);
}

GameCoach::~GameCoach() {
    session_.remove_listener(*this);
}

void GameCoach::round_changed() {
    dismiss();
    wants_odds_ = false;
    weigh();
}

void GameCoach::stepped(const play::Step& step) {
    if (!step.moved()) return;
    dismiss();
    if (step.move->action != Action::mark || session_.board().is_over()) weigh();
}

const Board& GameCoach::board() const {
    return advice_ && advice_->board_before ? *advice_->board_before : session_.board();
}

const Walkthrough* GameCoach::walkthrough() const {
    if (!advice_ || session_.round().paused()) return nullptr;
    return advice_->nudge ? &*advice_->nudge : &advice_->full;
}

bool GameCoach::in_play() const {
    return !session_.board().is_over() && !session_.round().paused() && !session_.waiting();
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
        undo();
    } else if (input.is_shortcut(SDLK_o)) {
        switch_odds();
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

void GameCoach::ask(std::function<std::optional<Advice>(const solver::Budget&)> work) {
    dismiss();
    if (!session_.board().is_over()) session_.feed({now(), play::Input::hint});
    thinking_.emplace(
        [work = std::move(work)](Progress& progress) { return work({.progress = &progress}); });
    thinking_->wait(coach_patience);
    poll();
}

void GameCoach::ask_for_hint() {
    if (!in_play() || thinking_) return;
    ask([position = solver::Position(session_.board()), query = coach::query_for(session_.round())](
            const solver::Budget& budget) -> std::optional<Advice> {
        const std::optional<coach::Hint> hint = coach::find_hint(position, query, budget);
        if (!hint) return std::nullopt;
        Advice advice{.full = {hint->title(), hint->steps}, .pattern = hint->pattern};
        if (hint->pattern < coach::Pattern::first_click) {
            advice.nudge = Walkthrough({"coach.look_here"}, {hint->nudge()});
        }
        return advice;
    });
}

void GameCoach::ask_why() {
    if (session_.board().exploded == 0 || !(in_play() || session_.board().is_over())) return;
    stage_.effects() = {};
    ask([recording =
             session_.round().recording()](const solver::Budget& budget) -> std::optional<Advice> {
        const std::optional<std::size_t> event = coach::last_hit(recording);
        const auto verdict = event ? coach::judge_hit(recording, *event, budget) : std::nullopt;
        if (!verdict) return std::nullopt;
        return Advice{.full = {verdict->title(), verdict->steps},
                      .board_before = play::Round(recording, verdict->event).board(),
                      .pattern = verdict->missed};
    });
}

void GameCoach::switch_odds() {
    if (!in_play()) return;
    wants_odds_ = !wants_odds_;
    if (wants_odds_) session_.feed({now(), play::Input::hint});
    dismiss();
    weigh();
}

void GameCoach::weigh() {
    odds_.reset();
    weighing_.reset();
    if (!wants_odds_ || session_.board().is_over()) return;
    weighing_.emplace([position = solver::Position(session_.board())](Progress& progress) {
        return solver::analyse(position, {.progress = &progress});
    });
    weighing_->wait(coach_patience);
    poll();
}

void GameCoach::poll() {
    if (auto answer = thinking_ ? thinking_->take() : std::nullopt) {
        thinking_.reset();
        advice_ = std::move(*answer);
        turn(0);
    }
    if (auto answer = weighing_ ? weighing_->take() : std::nullopt) {
        weighing_.reset();
        if (answer->possible) odds_ = std::move(answer);
    }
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

void GameCoach::undo() {
    if (!in_play() && session_.board().state != State::lost) return;
    const auto earlier = play::without_last_move(session_.round().recording());
    if (!earlier) return;
    play::Round round = play::Round::restore(*earlier);
    round.feed({now(), play::Input::resume}, {});
    session_.rewind(std::move(round));
    services_.notice = text::Message{"coach.undone"};
}

ui::ButtonSpec GameCoach::odds_button() {
    const text::Strings& strings = services_.strings;
    return {"odds", strings(wants_odds_ ? "coach.hide_odds" : "coach.show_odds"),
            strings("key.odds"), [this] { switch_odds(); }};
}

Panel GameCoach::advice_panel(const Walkthrough& shown) {
    const text::Strings& strings = services_.strings;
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
                                 [this] { open_drills(services_, advice_->pattern); }});
        // A strip has no room for a third button beside the explanation.
        const Canvas& canvas = services_.canvas;
        if (!lay_out_stage(canvas.bounds(), canvas.scale(), board().grid()).panel_beside) {
            return panel;
        }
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
    const text::Strings& strings = services_.strings;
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
    if (in_play() && (board.state == State::playing || wants_odds_)) {
        buttons.push_back(
            {"hint", strings("coach.ask"), strings("key.hint"), [this] { ask_for_hint(); }});
    }
    if (in_play() && wants_odds_) {
        buttons.push_back(odds_button());
        game_panel.body = strings(!odds_         ? "coach.thinking"
                                  : odds_->exact ? "coach.about_odds"
                                                 : "coach.about_estimates");
    } else if (board.exploded > 0 && (in_play() || board.is_over())) {
        buttons.push_back({"why", strings("coach.why"), strings("key.why"), [this] { ask_why(); }});
    }
    if (board.state == State::lost) {
        buttons.push_back({"undo", strings("coach.undo"), strings("key.undo"), [this] { undo(); }});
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
    } else if (odds_) {
        paint_odds(canvas, stage_, board(), odds_->probabilities);
    }
}

}  // namespace sweeper::app
