#pragma once

#include <span>

#include "base/progress.hpp"
#include "play/recording.hpp"
#include "session/analysis/position_study.hpp"

// Going on from a position, on a layout drawn evenly from those that fit. Both functions are slow
// work, and throw Error if no layout fits or the position is too hard to count.
namespace sweeper::session {

// The position once the cells have been opened, each taken to be safe, with what a zero floods.
solver::Position with_cells_opened(solver::Position position, std::span<const int> cells,
                                   StudyOptions options, Seed seed, const Progress& progress);

// A practice game that has reached the position, for Session::play_on_from(). Its exploded mines
// become flags.
play::Recording game_reaching(const solver::Position& position, int lives, StudyOptions options,
                              Seed seed, const Progress& progress);

}  // namespace sweeper::session
