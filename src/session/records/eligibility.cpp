#include "session/records/eligibility.hpp"

namespace sweeper::session {
namespace {

using store::NoBestTime;

// How the player may have come to see the mines.
enum class Exposure : std::uint8_t {
    none,
    chosen,     // they came from a file or a code
    published,  // other people play the same ones
    played,
};

Exposure exposure_of(const play::Setup& setup) {
    if (setup.retry || setup.practice != play::Practice::none) return Exposure::played;
    switch (setup.source) {
    case play::Source::puzzle:
    case play::Source::chosen_board: return Exposure::chosen;
    case play::Source::daily:
    case play::Source::imported: return Exposure::published;
    case play::Source::fresh_seed:
    case play::Source::chosen_seed: break;
    }
    return Exposure::none;
}

}  // namespace

std::optional<NoBestTime> first_advantage(const play::Round& round) {
    const play::Setup& setup = round.setup();
    const play::Interruptions& interruptions = round.interruptions();
    if (interruptions.hints > 0) return NoBestTime::hint;
    if (interruptions.assisted) return NoBestTime::assist;
    if (setup.practice == play::Practice::undo) return NoBestTime::undo;
    if (setup.practice == play::Practice::from_replay) return NoBestTime::from_replay;
    // A daily board may be put down and picked up again.
    if (interruptions.restored && setup.source != play::Source::daily) return NoBestTime::restored;
    if (interruptions.paused && setup.source != play::Source::daily) return NoBestTime::paused;
    if (setup.retry) return NoBestTime::retry;
    switch (setup.source) {
    case play::Source::puzzle:
    case play::Source::chosen_board: return NoBestTime::chosen_board;
    case play::Source::chosen_seed: return NoBestTime::chosen_seed;
    case play::Source::daily: return NoBestTime::daily;
    case play::Source::imported: return NoBestTime::imported;
    case play::Source::fresh_seed: break;
    }
    return std::nullopt;
}

std::optional<NoBestTime> why_no_best_time(const play::Round& round) {
    return round.board().state == State::won ? first_advantage(round) : NoBestTime::not_won;
}

// The first game on a chosen board is ordinary play, though it sets no best time.
store::Origin origin_of(const play::Setup& setup) {
    const Exposure exposure = exposure_of(setup);
    if (setup.source == play::Source::daily && exposure != Exposure::played)
        return store::Origin::daily;
    if (setup.source == play::Source::puzzle) return store::Origin::journey;

    const bool practice = exposure == Exposure::played || exposure == Exposure::published;
    return practice ? store::Origin::practice : store::Origin::played;
}

// A published board is new to its player, and another program's game must not become a known
// board by being converted.
formats::Fairness fairness_of(const play::Round& round) {
    const Exposure exposure = exposure_of(round.setup());
    return {.known_board = exposure == Exposure::played || exposure == Exposure::chosen,
            .unaided = !first_advantage(round)};
}

bool can_set_a_record(const play::Round& round) {
    const std::optional<NoBestTime> advantage = first_advantage(round);
    return !advantage || advantage == NoBestTime::daily;
}

bool copying_costs_the_best_time(const play::Round& round) {
    const play::Setup& setup = round.setup();
    return round.board().state == State::playing && setup.source == play::Source::fresh_seed &&
           !setup.retry;
}

bool counts_as_learning(const play::Setup& setup) {
    return setup.practice == play::Practice::none;
}

}  // namespace sweeper::session
