#pragma once

#include <vector>

#include "coach/journey/recipe.hpp"
#include "coach/journey/walker.hpp"

namespace sweeper::coach::composer {

// A puzzle in the making. Its given cells are in no order, and leave out what they flood.
struct Draft {
    Layout layout;
    std::vector<int> given;
};

// Makes and changes drafts on one outline, by chance alone.
class Drafter {
public:
    // Throws std::invalid_argument if the mines and silent cells leave no room for a number.
    Drafter(const Layout& outline, const Recipe& recipe);

    // Scattered mines and silent cells, and given cells of which none can be spared.
    Draft scatter(Walker& walker);
    // One small change, which keeps the numbers of mines and of silent cells.
    void vary(Draft& draft);
    // Gives a safe cell that the field has not reached.
    void give_way(Draft& draft, const Field& stuck);

    Random& random() { return random_; }

private:
    int any_cell() { return cells_[random_.below(static_cast<int>(cells_.size()))]; }
    int cell_near(int cell);
    void move_mine(Draft& draft, int near);
    void move_silence(Draft& draft);
    void change_given(Draft& draft);

    Layout outline_;
    Recipe recipe_;
    Random random_;
    std::vector<int> cells_;
    std::vector<int> choices_;
};

Puzzle puzzle_of(const Draft& draft, Chapter chapter);

}  // namespace sweeper::coach::composer
