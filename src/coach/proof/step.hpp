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
    Cells dashed;       // covered cells that the reason counts together
    Cells known_mines;  // covered cells that it takes as settled
    Cells known_safe;
    Cells safe;  // what it concludes
    Cells mines;
    Cells gambles;          // cells to guess, or that were guessed
    bool supposed = false;  // it is part of a "what if" that will fail
    Cells supposed_safe;    // what the earlier steps of that "what if" have concluded
    Cells supposed_mines;
};

// The numbers that any of the steps circles or boxes.
Cells numbers_lit(const std::vector<Step>& steps);

// "33.3": a chance in per cent, which reads 0 or 100 only when it is certain.
std::string percent(double chance);

}  // namespace sweeper::coach
