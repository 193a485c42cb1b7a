#include "session/journey.hpp"

#include <utility>

#include "coach/journey/endless.hpp"
#include "coach/review/review.hpp"
#include "formats/journey/journey.hpp"
#include "platform/system.hpp"

namespace sweeper::session {
namespace {

// The only one that a clear of this puzzle can open.
std::optional<coach::Chapter> locked_chapter_after(std::string_view puzzle,
                                                   const store::Feats& feats) {
    const std::optional<coach::Chapter> own = chapter_of(puzzle);
    if (!own || static_cast<int>(*own) + 1 == chapter_count) return std::nullopt;
    const auto next = static_cast<coach::Chapter>(static_cast<int>(*own) + 1);
    return is_open(next, feats) ? std::nullopt : std::optional(next);
}

}  // namespace

Journey::Journey(Session& session, Learning& learning, Wake wake)
    : session_(session), learning_(learning), wake_(std::move(wake)) {
    session_.add_listener(*this);
}

Journey::~Journey() {
    session_.remove_listener(*this);
    finish_judging();
}

void Journey::go_to(const std::string& id, Work<play::Setup> make, Millis now) {
    const play::Setup& current = session_.round().setup();
    if (current.puzzle != id || current.practice == play::Practice::from_replay ||
        session_.board().is_over())
        go_on_or_start(id, std::move(make), now);
}

void Journey::take_up_where_left(Millis now) {
    const play::Setup& setup = session_.round().setup();
    if (setup.source == play::Source::puzzle)
        go_on_or_start(
            setup.puzzle, [setup](Progress&) { return setup; }, now);
}

void Journey::go_on_or_start(const std::string& id, Work<play::Setup> make, Millis now) {
    session_.go_on_or_start([id](const UnfinishedGame& game) { return game.puzzle == id; },
                            std::move(make), now);
}

void Journey::play(const coach::Puzzle& puzzle, Millis now) {
    learning_.add({.feats = {.last_puzzle = puzzle.id}});
    go_to(
        puzzle.id, [setup = setup_of(puzzle)](Progress&) { return setup; }, now);
}

void Journey::play_endless(coach::Chapter chapter, Millis now) {
    const auto compose = [models = puzzles_of(chapter),
                          seed = platform::random_bits()](Progress& progress) {
        // Only a program that is ending cancels it.
        return setup_of(coach::compose_endless(models, seed, progress).value_or(models.front()));
    };
    go_to(endless_id(chapter), compose, now);
}

bool Journey::has_shown(coach::Chapter chapter) const {
    return learning_.loaded().feats.chapters_shown.contains(name_of(chapter));
}

void Journey::note_shown(coach::Chapter chapter) {
    learning_.add({.feats = {.chapters_shown = {std::string(name_of(chapter))}}});
}

Merits Journey::merits() const {
    const play::Round& round = session_.round();
    const bool undone = round.setup().practice != play::Practice::none;
    return {
        .cleared = round.board().state == State::won,
        .undone = undone,
        .unhurt = !undone && round.board().exploded == 0,
        .unaided = !undone && round.interruptions().hints == 0 && !round.interruptions().assisted,
        .unproven_moves = unproven_moves_};
}

void Journey::round_changed() {
    finish_judging();
    unproven_moves_.reset();
    before_ = {};
    chapter_opened_.reset();
}

void Journey::event_played(const play::EventResult& event_result) {
    const play::Round& round = session_.round();
    const play::Setup& setup = round.setup();
    if (!event_result.moved() || round.board().state != State::won ||
        setup.source != play::Source::puzzle || setup.practice == play::Practice::from_replay)
        return;

    before_ = learning_.loaded().feats.of_puzzle(setup.puzzle);
    const Merits so_far = merits();
    const bool is_repeat = std::exchange(last_cleared_, setup.layout) == setup.layout &&
                           formats::find_puzzle(setup.puzzle) == nullptr;
    const store::PuzzleResult result{
        so_far.stars(), before_.clears + (is_repeat ? 0 : 1),
        so_far.unaided ? std::optional(round.time_played()) : std::nullopt};
    const std::optional<coach::Chapter> locked =
        locked_chapter_after(setup.puzzle, learning_.learnt().feats);
    learning_.add({.feats = {.puzzles = {{setup.puzzle, result}}}});
    if (locked && is_open(*locked, learning_.learnt().feats)) chapter_opened_ = locked;

    auto judge = [recording = round.recording(), so_far](Progress&) {
        const coach::Review review = coach::review_game(recording).value();
        Judgement judgement{recording.setup.puzzle, so_far};
        judgement.merits.unproven_moves =
            review.needless_risks() + review.count(coach::Finding::Kind::guess);
        return judgement;
    };
    judging_.emplace(std::move(judge), wake_);
}

void Journey::poll() {
    if (judging_ && judging_->wait({})) finish_judging();
}

void Journey::finish_judging() {
    if (!judging_) return;
    const auto [puzzle, merits] = judging_->hurry();
    judging_.reset();
    unproven_moves_ = merits.unproven_moves;
    learning_.add({.feats = {.puzzles = {{puzzle, {.stars = merits.stars()}}}}});
}

}  // namespace sweeper::session
