#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/journey/field.hpp"

namespace sweeper::coach::composer {

// A proof by the mine total. Some numbers that share no cell hold all the mines that are left, so
// the other cells are safe; or they hold all the safe cells, so the others are mines.
struct HeadCount {
    int numbers = 0;
    bool finds_mines = false;
    std::vector<int> decided;
};

// The one with the fewest numbers, if a player could take them in. Adds its steps to `work`.
std::optional<HeadCount> find_head_count(const Field& field, std::int64_t& work);

}  // namespace sweeper::coach::composer
