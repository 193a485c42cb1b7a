#include "coach/proof/cells.hpp"

#include <algorithm>

namespace sweeper::coach {

Cells tidied(Cells cells) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

bool contains(const Cells& cells, int cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

void append(Cells& cells, const Cells& more) {
    cells.insert(cells.end(), more.begin(), more.end());
}

}  // namespace sweeper::coach
