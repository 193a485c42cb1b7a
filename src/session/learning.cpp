#include "session/learning.hpp"

#include "coach/review/review.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::session {
namespace {

// A larger game is not worth the work of a review that nobody asked for.
constexpr int largest_reviewed_board = 10'000;

}  // namespace

Learning::Learning(const platform::Path& data_folder, Session& session, Wake wake)
    : file_(data_folder),
      session_(session),
      wake_(std::move(wake)),
      offers_lesson_(!file_.exists()) {
    session_.add_listener(*this);
}

Learning::~Learning() {
    session_.remove_listener(*this);
    if (saving_) end_saving(saving_->hurry());
    // That the file is there is what says that the lesson has been offered.
    if (!unsaved_.empty() || (!offers_lesson_ && !file_.exists()))
        file_.add(unsaved_, {.cancelled = true});
}

void Learning::refresh() {
    if (!saving_) take_in(file_.read());
}

// A file that has broken meanwhile does not take away what was read of it before.
void Learning::take_in(store::LearningFile::Content content) {
    if (content.whole || !stored_) stored_ = std::move(content.learnt);
    if (content.trouble) trouble_ = std::move(content.trouble);
    learnt_ = with_achievements(*stored_, unsaved_);
}

const store::Learnt& Learning::loaded() {
    if (!stored_) refresh();
    return learnt_;
}

void Learning::add(store::Achievement achievement) {
    learnt_ = with_achievements(loaded(), {&achievement, 1});
    unsaved_.push_back(std::move(achievement));
    if (!saving_) begin_saving();
}

void Learning::begin_saving() {
    being_saved_ = std::ssize(unsaved_);
    saving_.emplace([file = file_, unsaved = unsaved_](
                        Progress& progress) { return file.add(unsaved, progress); },
                    wake_);
}

void Learning::end_saving(store::LearningFile::Content content) {
    saving_.reset();
    if (content.saved) unsaved_.erase(unsaved_.begin(), unsaved_.begin() + being_saved_);
    take_in(std::move(content));
}

void Learning::event_played(const play::EventResult& event_result) {
    if (!event_result.moved()) return;
    const play::Round& round = session_.round();
    if (round.has_begun()) withdraw_offer();
    if (!round.board().is_over()) return;

    if (!counts_as_learning(round.setup())) return;
    if (round.board().grid().cells() > largest_reviewed_board) return;
    auto find_slips = [recording = round.recording()](Progress& progress) {
        const auto review = coach::review_game(recording, {.progress = &progress});
        return store::Achievement{.attempts = slips_in(review.value_or(coach::Review{}))};
    };
    reviews_.emplace_back(std::move(find_slips), wake_);
}

void Learning::finish_saving() {
    while (saving_) {
        saving_->wait(std::chrono::seconds(1));
        poll();
    }
}

void Learning::poll() {
    if (auto content = saving_ ? saving_->take() : std::nullopt) {
        const bool more_came = std::ssize(unsaved_) > being_saved_;
        end_saving(std::move(*content));
        if (more_came) begin_saving();
    }
    reviews_.remove_if([this](Job<store::Achievement>& review) {
        const std::optional<store::Achievement> found = review.take();
        if (found && !found->attempts.empty()) add(*found);
        return found.has_value();
    });
}

}  // namespace sweeper::session
