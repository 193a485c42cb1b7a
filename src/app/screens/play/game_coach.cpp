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
    if (!shown.at_start()) {
        panel.asides.push_back(
            {"back", strings("button.back"), strings("key.hint_back"), [this] { turn(-1); }});
    }
    panel.asides.push_back(close);
    if (!nudging && shown.at_end() && coach::has_drill(advice_->pattern)) {
        panel.details.push_back(ui::button({"practise", strings("learn.practise"), "", [this] {
                                                host_.navigator.open(to::Drills{advice_->pattern});
                                            }}));
    }
    return panel;
}

std::optional<Panel> GameCoach::panel() {
    if (const Walkthrough* shown = walkthrough()) return advice_panel(*shown);
    if (!thinking_) return std::nullopt;
    const language::Strings& strings = host_.strings;
    return Panel{.eyebrow = strings("coach.hint"),
                 .headline = strings("coach.thinking"),
                 .buttons = {{"close", strings("button.cancel"), strings("key.escape"),
                              [this] { dismiss(); }}}};
}

ui::WidgetPtr GameCoach::about_odds() const {
    if (!odds_.wanted() || !session_.takes_moves()) return nullptr;
    return ui::note(host_.strings(!odds_.analysis()         ? "coach.thinking"
                                  : odds_.analysis()->exact ? "coach.about_odds"
                                                            : "coach.about_estimates"));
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
