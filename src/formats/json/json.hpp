#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "engine/cell.hpp"
#include "engine/rules.hpp"

namespace sweeper::formats {

using Json = nlohmann::ordered_json;

// `[x, y]`, counted from 1.
Json cell_json(Point cell);
// A string for each row.
Json rows_json(const std::vector<Cell>& cells, Grid grid);
Json cells_json(const std::vector<int>& indices, Grid grid);

// A number, the name of a choice, or true or false.
Json rule_json(const Rule& rule, const Rules& rules);

}  // namespace sweeper::formats
