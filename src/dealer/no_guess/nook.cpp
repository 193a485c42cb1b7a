#include "dealer/no_guess/nook.hpp"

#include <array>
#include <cstdlib>
#include <optional>

namespace sweeper::dealer {
namespace {

constexpr int draws_to_mend_the_total = 64;

// The six directions of a hexagon, clockwise from the upper left.
constexpr std::array<int, 6> clockwise{1, 2, 4, 6, 5, 3};

// Steps along two directions that lie side by side, from the cell at the mouth of the nook. The
// nook is the same on both sides of the line between those two, so only one side is listed.
using Way = std::array<int, 2>;

constexpr Way back{1, 0};
constexpr Way door{-1, 0};
// A cell that saw one of the nook's alone would give it away.
constexpr std::array<Way, 2> walls{{{2, 0}, {2, -1}}};
// A mine in one of these keeps the number beside the door from opening it.
constexpr std::array<Way, 2> jambs{{{0, -2}, {1, -3}}};
// The numbers, and the cells by which play comes to them.
constexpr std::array<Way, 12> kept_clear{{{1, 1},
                                          {1, -1},
                                          {2, 1},
                                          {3, 0},
                                          {3, -1},
                                          {3, -2},
                                          {2, -2},
                                          {1, -2},
                                          {2, -3},
                                          {3, -3},
                                          {2, 2},
                                          {3, 1}}};

class Nook {
public:
    Nook(Grid grid, Point mouth, int turn) : grid_(grid), mouth_(mouth), turn_(turn) {}

    // Side 0 or 1. Nothing off the board.
    std::optional<Point> at(Way way, int side) const {
        std::optional<Point> cell = mouth_;
        for (int axis = 0; axis < 2; ++axis) {
            const int direction = clockwise[(turn_ + (axis ^ side) + (way[axis] < 0 ? 3 : 0)) % 6];
            for (int step = 0; cell && step < std::abs(way[axis]); ++step)
                cell = grid_.neighbour(*cell, direction);
        }
        return cell;
    }

private:
    Grid grid_;
    Point mouth_;
    int turn_;
};

bool mend_total(const Playthrough& stalled, Playthrough& earlier,
                const std::function<bool(int)>& is_free, Random& random) {
    const Grid grid = stalled.grid();
    for (int tries = 0; tries < draws_to_mend_the_total && earlier.mines() != stalled.mines();
         ++tries) {
        const int site = stalled.site_of(grid.point(random.below(grid.cells())));
        if (stalled.is_undecided(site) && is_free(site) &&
            earlier.is_mine(site) == (earlier.mines() > stalled.mines()))
            earlier.flip(site);
    }
    return earlier.mines() == stalled.mines();
}

}  // namespace

bool draw_nook(Playthrough& stalled, Playthrough& earlier, const std::function<bool(int)>& is_free,
               Random& random) {
    const Point mouth =
        stalled.point_of(stalled.take_stalled(random.below(stalled.stalled_count())));
    const Nook nook(stalled.grid(), mouth, random.below(6));
    for (const int side : {0, 1}) {
        const std::optional<Point> beyond = nook.at(door, side);
        if (!beyond || !stalled.is_undecided(stalled.site_of(*beyond))) return false;
    }

    const auto lay = [&](std::optional<Point> cell, bool mine) {
        const int site = cell ? stalled.site_of(*cell) : 0;
        if (cell && is_free(site) && earlier.is_mine(site) != mine) earlier.flip(site);
    };
    // With other values the nook proves nothing, or only cells that lead nowhere.
    lay(mouth, true);
    const int mined_side = random.below(2);
    for (const int side : {0, 1}) {
        lay(nook.at(back, side), side == mined_side);
        lay(nook.at(door, side), false);
        lay(nook.at(jambs[random.below(4) == 0 ? 1 : 0], side), true);
        for (const Way way : walls) lay(nook.at(way, side), true);
        for (const Way way : kept_clear) lay(nook.at(way, side), false);
    }
    return mend_total(stalled, earlier, is_free, random);
}

}  // namespace sweeper::dealer
