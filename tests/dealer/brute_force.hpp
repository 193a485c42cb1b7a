#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/game.hpp"

// A model of small boards that simply lists every layout.
namespace sweeper::test {

// A bit for each cell of a board of up to 25 cells.
using CellSet = std::uint32_t;

CellSet mines_of(const Layout& layout);
Layout layout_with(Grid grid, CellSet mines);

// Every layout with the right total that agrees with the open cells.
std::vector<CellSet> fitting_layouts(const Board& board);

// The cells not yet open that are safe in all of them.
CellSet provably_safe(const Board& board);
CellSet provable_mines(const Board& board);

// Pearson's test that each of several sets of layouts was drawn from evenly.
class EvennessTest {
public:
    // Every drawn layout has to be one of the possible ones.
    void add(const std::vector<CellSet>& possible, const std::map<CellSet, int>& drawn);

    // How many standard deviations the chi-squared statistic lies above its mean.
    double deviations() const;
    int degrees_of_freedom() const { return freedom_; }

private:
    double statistic_ = 0;
    int freedom_ = 0;
};

// A digest that pins a layout of any size.
std::uint64_t fingerprint(const Layout& layout);

}  // namespace sweeper::test
