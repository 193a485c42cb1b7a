#include "app/shell/session.hpp"

namespace sweeper::app {
namespace {

// Most rulings come within this time, and then show in the frame of their click.
constexpr std::chrono::milliseconds ruling_patience{2};

bool is_quick_to_deal(const Rules& rules) {
    return rules.mode == Mode::classic && rules.grid.cells() <= 100'000;
}

}  // namespace

void Session::feed(play::Event event) {
    if (dealing() && event.input == play::Input::pointer_move) return;
    // Dropping a release outright would leave its button down.
    if (dealing() && play::has_position(event.input)) event.input = play::Input::let_go;
    queue_.push_back(event);
    work_through_queue();
}

void Session::work_through_queue() {
    while (!waiting() && !queue_.empty()) {
        play::Question question = round_.question_for(queue_.front());
        if (!question || is_quick_to_deal(board().rules)) {
            Progress unwatched;
            deliver(question ? question(unwatched) : dealer::Ruling{});
            continue;
        }
        ruling_.emplace(std::move(question));
        if (std::optional<dealer::Ruling> ruling = ruling_->take(ruling_patience)) {
            deliver(std::move(*ruling));
        }
    }
}

void Session::poll(play::Millis now) {
    std::optional<dealer::Ruling> ruling = waiting() ? ruling_->take() : std::nullopt;
    if (!ruling) return;
    if (dealing()) queue_.front().time = now;  // the wait for a board is not on the clock
    deliver(std::move(*ruling));
    work_through_queue();
}

void Session::deliver(dealer::Ruling ruling) {
    ruling_.reset();
    const play::Event event = queue_.front();
    queue_.pop_front();
    const play::Step step = round_.feed(event, std::move(ruling));
    if (step.moved()) {
        left_.reset();
        ++revision_;
    }
    for (Listener* listener : listeners_) listener->stepped(step);
}

void Session::start(play::Round round, play::Millis now) {
    // An untouched board is nothing to go back to, so a second R keeps what the first one left.
    if (!untouched()) {
        shelve(now);
        kept_.abandon();
        left_kept_ = kept_;
        left_ = std::move(round_);
    }
    replace(std::move(round));
}

// The first undo ends the real game. After that it is one practice game, however often undone.
void Session::rewind(play::Round round) {
    if (round_.setup().practice != play::Practice::none) kept_.discard();
    replace(std::move(round));
}

void Session::bring_back(play::Millis now) {
    if (!left_) return;
    play::Round round = std::move(*left_);
    left_.reset();
    round.feed({now, play::Input::resume}, {});
    replace(std::move(round), left_kept_);
}

void Session::shelve(play::Millis now) {
    round_.feed({now, play::Input::pause}, {});
    save(now);
}

void Session::take_up(store::ResumedGame game, play::Millis now) {
    shelve(now);
    kept_ = store::KeptGame(records_);
    left_.reset();
    replace(std::move(game.round), std::move(game.kept));
}

formats::Replay Session::replay() const {
    return {.recording = round_.recording(), .player = player_, .started = kept_.started()};
}

void Session::replace(play::Round round, store::KeptGame kept) {
    kept_.abandon();
    kept_ = std::move(kept);
    ruling_.reset();
    queue_.clear();
    round_ = std::move(round);
    ++revision_;
    for (Listener* listener : listeners_) listener->round_changed();
}

}  // namespace sweeper::app
