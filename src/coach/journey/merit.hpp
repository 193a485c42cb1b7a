#pragma once

#include "coach/journey/path.hpp"
#include "coach/journey/puzzle.hpp"
#include "coach/journey/recipe.hpp"

namespace sweeper::coach::composer {

// How good a solved path is, where an insight is worth a hundred.
int merit_of(const Path& path, Chapter chapter, const Recipe& recipe);

}  // namespace sweeper::coach::composer
