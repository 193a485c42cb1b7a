#include "play/measures/zini.hpp"

#include <gtest/gtest.h>

#include <set>

#include "engine/game.hpp"
#include "engine/scatter.hpp"

namespace sweeper::test {
namespace {

// The definition word for word: every cell is scored again before every move.
class PlainZini {
public:
    PlainZini(const Rules& rules, const Layout& layout)
        : layout_(layout), grid_(rules.grid), game_(rules), opening_(grid_.cells(), -1) {
        game_.lay(layout);
        for (int index = 0; index < grid_.cells(); ++index) label(index, index);
    }

    int clicks() {
        while (!game_.board().is_over()) move();
        return clicks_;
    }

private:
    void label(int index, int opening) {
        if (!layout_.is_zero(index) || opening_[index] >= 0) return;
        opening_[index] = opening;
        for (const int next : block(index)) label(next, opening);
    }

    std::vector<int> block(int index) const {
        std::vector<int> cells{index};
        grid_.for_each_neighbour(grid_.point(index), [&](int next) { cells.push_back(next); });
        return cells;
    }

    bool covered(int index) const { return game_.board().cells[index] == Cell::covered; }

    bool lone(int index) const {
        const std::vector<int> cells = block(index);
        return !layout_.is_mine(index) && std::none_of(cells.begin(), cells.end(),
                                                       [&](int at) { return layout_.is_zero(at); });
    }

    int score(int index) const {
        std::set<int> openings;
        int sum = covered(index) ? -2 : -1;
        for (const int next : block(index)) {
            if (!covered(next)) continue;
            if (layout_.is_zero(next)) openings.insert(opening_[next]);
            sum += lone(next) ? 1 : layout_.is_mine(next) ? -1 : 0;
        }
        return sum + static_cast<int>(openings.size());
    }

    void click(Action action, int index) {
        ++clicks_;
        game_.apply({action, grid_.point(index)});
    }

    void move() {
        int best = -1;
        int first_unsolved = -1;
        for (int rank = 0; rank < grid_.cells(); ++rank) {
            const int index = grid_.index({rank / grid_.height, rank % grid_.height});
            if (layout_.is_mine(index)) continue;
            if (best < 0 || score(index) > score(best)) best = index;
            if (first_unsolved < 0 && covered(index) && (layout_.is_zero(index) || lone(index))) {
                first_unsolved = index;
            }
        }
        if (score(best) < 0) return click(Action::open, first_unsolved);
        if (covered(best)) click(Action::open, best);
        for (const int next : block(best)) {
            if (layout_.is_mine(next) && covered(next)) click(Action::mark, next);
        }
        click(Action::chord, best);
    }

    const Layout& layout_;
    Grid grid_;
    Game game_;
    std::vector<int> opening_;
    int clicks_ = 0;
};

TEST(Zini, AgreesWithItsDefinition) {
    Random random(1);
    for (int count = 0; count < 200; ++count) {
        const Grid grid{2 + random.below(9), 1 + random.below(9)};
        const Rules rules{.grid = grid, .mines = 1 + random.below(grid.cells() / 3 + 1)};
        const Layout layout = scatter(rules, {0, 0}, random);
        ASSERT_EQ(play::zini(layout), PlainZini(rules, layout).clicks()) << count;
    }
}

TEST(Zini, IsAbsentOnAHugeBoard) {
    EXPECT_EQ(play::zini(Layout({256, 256})), 1);
    EXPECT_EQ(play::zini(Layout({257, 256})), std::nullopt);
}

}  // namespace
}  // namespace sweeper::test
