#pragma once

#include "platform/files.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::store {

// The first position of a `.mine` file. Throws Error, naming the file.
solver::Position load_position(const platform::Path& path, GridKind kind = GridKind::square);

}  // namespace sweeper::store
