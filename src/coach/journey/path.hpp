#pragma once

#include <vector>

namespace sweeper::coach::composer {

// One turn of a player who always uses as few numbers as will prove anything, and then makes every
// move that so many prove.
struct Turn {
    int numbers = 1;
    bool by_total = false;
    bool needs_idea = false;  // no move of the turn is there without the chapter's idea
    int choices = 0;          // how many different proofs there were
    int cost = 0;             // of the cheapest
    int dearest = 0;
    int form = 0;          // of the cheapest; proofs of one form look alike
    int live_numbers = 0;  // among which it has to be found
    int mines = 0;
    int safe = 0;
    int flooded = 0;

    bool is_routine() const { return numbers == 1 && !by_total; }
};

struct Path {
    std::vector<Turn> turns;
    int given = 0;  // with what they flood
    bool solved = false;
    int unseen_mines = 0;  // that touch no number even at the end
};

// An *insight* is a run of turns beyond single numbers that ends as soon as a cell can be opened.
struct Measures {
    int cells = 0;  // that the player has to settle
    int insights = 0;
    int ideas = 0;            // turns that need the chapter's idea
    int chains = 0;           // turns of three numbers or more
    int counts = 0;           // turns by the mine total
    int forms = 0;            // different ones
    int dearest = 0;          // the cost of one proof
    int longest_routine = 0;  // cells in a row that single numbers settle
    double choices = 0;       // the mean, over the turns that need the idea
    int difficulty = 0;       // meant as the seconds that an expert takes
};

Measures measure(const Path& path);

}  // namespace sweeper::coach::composer
