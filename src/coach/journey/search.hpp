#pragma once

#include <optional>

#include "base/progress.hpp"
#include "coach/journey/puzzle.hpp"
#include "coach/journey/recipe.hpp"

namespace sweeper::coach::composer {

// Anneals mines, silent cells and given cells on the outline's grid and holes, towards the highest
// merit. The puzzle has no id. Gives nothing if cancelled, or if no draft needed the chapter's
// idea. Throws std::invalid_argument if the recipe does not fit the outline.
std::optional<Puzzle> search(const Layout& outline, Chapter chapter, const Recipe& recipe,
                             Progress& progress);

}  // namespace sweeper::coach::composer
