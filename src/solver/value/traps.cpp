#include "solver/value/traps.hpp"

#include <array>

#include "solver/deduce/overlap.hpp"

namespace sweeper::solver {
namespace {

constexpr double least_trap_chance = 0.006;

enum Directions : unsigned {
    north_west = 1,
    north = 2,
    north_east = 4,
    west = 8,
    east = 16,
    south_west = 32,
    south = 64,
    south_east = 128,
    northern = north_west | north | north_east,
    western = north_west | west | south_west,
    eastern = north_east | east | south_east,
    southern = south_west | south | south_east,
};

// Mines lie in the even cells or in the odd ones, and only the walls could tell which.
template <std::size_t Cells, std::size_t Walls>
struct TrapShape {
    std::array<Point, Cells> cells;
    std::array<Point, Walls> walls;
};

constexpr TrapShape<2, 6> row_trap{{{{0, 0}, {1, 0}}},
                                   {{{-1, 0}, {2, 0}, {-1, -1}, {-1, 1}, {2, -1}, {2, 1}}}};
constexpr TrapShape<2, 6> column_trap{{{{0, 0}, {0, 1}}},
                                      {{{0, -1}, {0, 2}, {-1, -1}, {1, -1}, {-1, 2}, {1, 2}}}};
constexpr TrapShape<4, 4> square_trap{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
                                      {{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}}};

// Supposes the cells one by one; those that follow from the earlier ones cost nothing.
double trap_chance(Knowledge& knowledge, const Counter& counter, const Trap& trap) {
    const Knowledge::Checkpoint before = knowledge.checkpoint();
    double chance = 2;
    const auto suppose = [&](int site, bool mine) {
        if (chance < least_trap_chance) return;
        if (knowledge.is_unknown(site)) {
            chance *= mine ? counter.chance(site) : 1 - counter.chance(site);
            if (!counter.frontier().contains(site)) return;
            knowledge.decide(site, mine);
            if (!knowledge.deduce_from_single_numbers()) chance = 0;
        } else if ((knowledge[site].fact == Fact::mine) != mine) {
            chance = 0;
        }
    };
    for (int i = 0; i < trap.cells.size(); ++i) suppose(trap.cells[i], i % 2 == 0);
    for (const int wall : trap.walls) suppose(wall, true);
    knowledge.undo(before);
    return std::min(chance, 1.0);
}

template <class Shape>
void try_shape(Knowledge& knowledge, const Counter& counter, int site, const Shape& shape,
               std::vector<Trap>& traps) {
    double walled = shape.cells.size() == 2 ? 1 : 0.25;
    for (const Point wall : shape.walls) {
        const int at = site + knowledge.step(wall);
        if (knowledge[at].fact != Fact::outside) walled *= counter.chance(knowledge, at);
        if (walled < 2.5 * least_trap_chance) return;
    }
    Trap trap{};
    for (const Point cell : shape.cells) trap.cells.push_back(site + knowledge.step(cell));
    for (const Point wall : shape.walls) {
        const int at = site + knowledge.step(wall);
        if (knowledge.is_unknown(at)) trap.walls.push_back(at);
    }
    trap.chance = static_cast<float>(trap_chance(knowledge, counter, trap));
    if (trap.chance >= least_trap_chance) traps.push_back(trap);
}

}  // namespace

void find_traps(Knowledge& knowledge, const Counter& counter, int site, std::vector<Trap>& traps) {
    // Most places have too many unknown walls, which the masks tell at little cost.
    const int max_walls = counter.frontier().contains(site) ? 4 : 2;
    const auto unknown = [&](Point offset, unsigned directions) {
        return direction_counts[knowledge[site + knowledge.step(offset)].unknown_mask & directions];
    };
    if (unknown({0, 0}, east) == 1 &&
        unknown({0, 0}, western) + unknown({1, 0}, eastern) <= max_walls) {
        try_shape(knowledge, counter, site, row_trap, traps);
    }
    if (unknown({0, 0}, south) == 1 &&
        unknown({0, 0}, northern) + unknown({0, 1}, southern) <= max_walls) {
        try_shape(knowledge, counter, site, column_trap, traps);
    }
    if (unknown({0, 0}, east | south | south_east) == 3 &&
        unknown({0, 0}, north_west) + unknown({1, 0}, north_east) + unknown({0, 1}, south_west) +
                unknown({1, 1}, south_east) <
            max_walls) {
        try_shape(knowledge, counter, site, square_trap, traps);
    }
}

}  // namespace sweeper::solver
