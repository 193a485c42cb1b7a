#pragma once

#include <vector>

namespace sweeper::coach {

// Cell indices, in reading order.
using Cells = std::vector<int>;

// Sorts the cells and drops repeats.
Cells tidied(Cells cells);
bool contains(const Cells& cells, int cell);
void append(Cells& cells, const Cells& more);

}  // namespace sweeper::coach
