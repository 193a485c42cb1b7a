#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/cell.hpp"
#include "engine/rules.hpp"

namespace sweeper {

enum class State : std::uint8_t { ready, playing, won, lost };

constexpr std::string_view name_of(State state) {
    constexpr std::array<std::string_view, 4> names{"ready", "playing", "won", "lost"};
    return names[static_cast<int>(state)];
}

// All that a player may know of a game. It holds no hidden mine, so code that is handed a board
// cannot give one away.
struct Board {
    explicit Board(const Rules& game_rules);

    Rules rules;
    std::vector<Cell> cells;
    State state = State::ready;
    int lives;
    int opened = 0;  // safe cells only
    int flags = 0;
    int exploded = 0;
    int holes = 0;

    Grid grid() const { return rules.grid; }
    Cell at(Point point) const { return cells[rules.grid.index(point)]; }
    bool is_over() const { return state == State::won || state == State::lost; }
    int mines_left() const { return rules.mines - flags - exploded; }
    int safe_cells() const { return rules.grid.cells() - holes - rules.mines; }
    bool has_cell(Point point) const { return grid().contains(point) && at(point) != Cell::hole; }

    // The point itself, or for a hole the cell that is nearest to it.
    Point cell_nearest(Point point) const;
    // As it was before the first move.
    Board covered_again() const;
};

}  // namespace sweeper
