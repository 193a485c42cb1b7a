#include "app/shell/learning.hpp"

#include "coach/review.hpp"
#include "platform/calendar.hpp"

namespace sweeper::app {
namespace {

// A larger game is not worth the work of a review that nobody asked for.
constexpr int largest_reviewed_board = 10'000;

}  // namespace

Learning::Learning(const platform::Path& data_folder, Session& session)
    : file_(data_folder), session_(session), offers_lesson_(!file_.exists()) {
    session_.add_listener(*this);
}

Learning::~Learning() {
    session_.remove_listener(*this);
    // That the file is there is what says that the lesson has been offered.
    if (!offers_lesson_ && !file_.exists()) file_.add({});
}

void Learning::refresh() {
    if (std::optional<text::Message> trouble = file_.refresh()) trouble_ = std::move(trouble);
}

void Learning::add(store::Achievement achievement) {
    if (auto trouble = file_.add(std::move(achievement))) trouble_ = std::move(trouble);
}

void Learning::stepped(const play::Step& step) {
    if (!step.moved()) return;
    const play::Round& round = session_.round();
    if (round.board().state != State::ready) withdraw_offer();
    if (!round.board().is_over()) return;

    // Practice repeats moves that have been counted already, or that are someone else's.
    if (round.setup().practice != play::Practice::none) return;
    const std::optional<coach::Day> daily = coach::day_of(round.setup());
    if (daily && round.board().state == State::won) add({.daily = daily});
    if (round.board().grid().cells() > largest_reviewed_board) return;
    reviews_.emplace_back([recording = round.recording()](Progress& progress) {
        const auto review = coach::review_game(recording, {.progress = &progress});
        return store::Achievement{.attempts = slips_in(review.value_or(coach::Review{}))};
    });
}

void Learning::poll() {
    reviews_.remove_if([this](Job<store::Achievement>& review) {
        const std::optional<store::Achievement> found = review.take();
        if (found && !found->attempts.empty()) add(*found);
        return found.has_value();
    });
}

coach::Day today() {
    return coach::day_at(platform::calendar_millis());
}

}  // namespace sweeper::app
