#pragma once

#include "formats/community/fairness.hpp"
#include "play/round.hpp"
#include "store/history/game_record.hpp"

// Whether a game counts, and whether the player may have seen its mines. The history, exported
// replays and the player's progress all go by what is decided here.
namespace sweeper::session {

// The first reason that applies; nothing when the round sets a best time if it is fast enough.
std::optional<store::NoBestTime> why_no_best_time(const play::Round& round);

// The same for a round that may still be won.
std::optional<store::NoBestTime> first_advantage(const play::Round& round);

// Among the games of its origin.
bool can_set_a_record(const play::Round& round);

// The statistics that one's own game belongs to.
store::Origin origin_of(const play::Setup& setup);

formats::Fairness fairness_of(const play::Round& round);

// A board's code tells where its mines are.
bool copying_costs_the_best_time(const play::Round& round);

// Whether its moves say what the player has learnt. After an undo they have been counted already,
// and in a replay they may be someone else's.
bool counts_as_learning(const play::Setup& setup);

}  // namespace sweeper::session
