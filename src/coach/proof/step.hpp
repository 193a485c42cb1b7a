#pragma once

#include <vector>

#include "base/message.hpp"
#include "coach/proof/cells.hpp"

namespace sweeper::coach {

// One page of an explanation: whole sentences, and the marks on the board that they speak of.
struct Step {
    std::vector<Message> reason;
    Message conclusion;

    Cells circled;      // numbers
    Cells boxed;        // numbers
    Cells dashed;       // covered cells that are counted together, and that it does not settle
    Cells known_mines;  // flags that are proven right, and what earlier steps have proven
    Cells known_safe;
    Cells safe;  // what it proves
    Cells mines;
    Cells guesses;  // the best there are
    Cells played;   // where the player moved

    // A step of a "what if" that will fail proves nothing, so it has no `safe` and no `mines`.
    bool supposed = false;
    Cells would_be_safe;  // what it supposes, or finds to follow
    Cells would_be_mines;
    Cells supposed_safe;  // the same from the earlier steps of that "what if"
    Cells supposed_mines;
};

// The numbers that any of the steps circles or boxes.
Cells numbers_lit(const std::vector<Step>& steps);

// "33.3": a chance in per cent, which reads 0 or 100 only when it is certain.
std::string percent(double chance);

}  // namespace sweeper::coach
