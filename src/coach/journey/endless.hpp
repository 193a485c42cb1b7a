#pragma once

#include <optional>
#include <span>

#include "base/progress.hpp"
#include "coach/journey/puzzle.hpp"
#include "engine/random.hpp"

namespace sweeper::coach {

// A fresh puzzle in the manner of one of the models, which are the puzzles of one chapter, in
// order. It needs no guess and needs the chapter's idea. Gives nothing only if cancelled. Throws
// std::invalid_argument if there are no models, or if the chosen one does not need its idea.
std::optional<Puzzle> compose_endless(std::span<const Puzzle> models, Seed seed,
                                      Progress& progress);

}  // namespace sweeper::coach
