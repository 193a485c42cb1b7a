#include "play/measures/board_measures.hpp"

#include <deque>

namespace sweeper::play {
namespace {

enum class Role : std::uint8_t { other, zero, lone_number };

std::vector<Role> roles_of(const Layout& layout) {
    const Grid grid = layout.grid();
    std::vector<Role> roles(grid.cells(), Role::other);
    for (int index = 0; index < grid.cells(); ++index) {
        if (layout.is_zero(index)) {
            roles[index] = Role::zero;
        } else if (layout.is_safe(index)) {
            bool lone = true;
            grid.for_each_neighbour(grid.point(index),
                                    [&](int next) { lone = lone && !layout.is_zero(next); });
            if (lone) roles[index] = Role::lone_number;
        }
    }
    return roles;
}

struct Group {
    int cells = 0;
    int open = 0;
};

// Removes from `roles` the connected group that `start` belongs to.
Group take_group(std::vector<Role>& roles, int start, const Board& board) {
    const Role role = roles[start];
    Group group;
    std::deque<int> waiting{start};
    roles[start] = Role::other;
    for (; !waiting.empty(); waiting.pop_front()) {
        const int index = waiting.front();
        ++group.cells;
        if (is_open_and_safe(board.cells[index])) ++group.open;
        board.grid().for_each_neighbour(board.grid().point(index), [&](int next) {
            if (roles[next] != role) return;
            roles[next] = Role::other;
            waiting.push_back(next);
        });
    }
    return group;
}

}  // namespace

BoardMeasures measure_board(const Layout& layout, const Board& board) {
    std::vector<Role> roles = roles_of(layout);
    BoardMeasures measures;
    for (int index = 0; index < layout.grid().cells(); ++index) {
        const Role role = roles[index];
        if (role == Role::other) continue;
        const Group group = take_group(roles, index, board);
        if (role == Role::zero) {
            ++measures.openings;
            ++measures.bbbv;
            if (group.open == group.cells) ++measures.bbbv_solved;
        } else {
            ++measures.islands;
            measures.bbbv += group.cells;
            measures.bbbv_solved += group.open;
        }
    }
    return measures;
}

std::vector<int> bbbv_units(const Layout& layout) {
    const Grid grid = layout.grid();
    const std::vector<Role> roles = roles_of(layout);
    std::vector<int> units(grid.cells(), no_unit);
    std::deque<int> waiting;
    for (int index = 0, unit = 0; index < grid.cells(); ++index) {
        if (roles[index] == Role::other || units[index] != no_unit) continue;
        units[index] = unit;
        if (roles[index] == Role::zero) waiting.push_back(index);
        for (; !waiting.empty(); waiting.pop_front()) {
            grid.for_each_neighbour(grid.point(waiting.front()), [&](int next) {
                if (roles[next] != Role::zero || units[next] != no_unit) return;
                units[next] = unit;
                waiting.push_back(next);
            });
        }
        ++unit;
    }
    return units;
}

}  // namespace sweeper::play
