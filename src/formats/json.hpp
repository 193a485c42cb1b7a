#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "engine/grid.hpp"

namespace sweeper::formats {

using Json = nlohmann::ordered_json;

// `[x, y]`, counted from 1.
Json cell_json(Point cell);
Json cells_json(const std::vector<int>& indices, Grid grid);

// Writes one line to standard output and flushes it.
void print_line(const Json& object);

}  // namespace sweeper::formats
