#include "dealer/checker.hpp"

#include <iterator>
#include <map>
#include <set>

#include "engine/game.hpp"

namespace sweeper::test {
namespace {

using Cells = std::vector<int>;

struct Clue {
    Cells cells;
    int mines = 0;
};

using Clues = std::vector<Clue>;
using Findings = std::map<int, bool>;  // by cell: whether it is a mine

// The checker flags only mines that it has proved.
Clues read_clues(const Board& board) {
    Clues clues;
    for (int index = 0; index < board.grid().cells(); ++index) {
        if (!is_number(board.cells[index])) continue;
        Clue clue{.mines = number_of(board.cells[index])};
        board.grid().for_each_neighbour(board.grid().point(index), [&](int cell) {
            if (board.cells[cell] == Cell::flag) --clue.mines;
            if (board.cells[cell] == Cell::covered) clue.cells.push_back(cell);
        });
        if (!clue.cells.empty()) clues.push_back(clue);
    }
    return clues;
}

std::map<int, std::vector<int>> clues_by_cell(const Clues& clues) {
    std::map<int, std::vector<int>> by_cell;
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        for (const int cell : clues[clue].cells) by_cell[cell].push_back(clue);
    }
    return by_cell;
}

Findings from_single_clues(const Clues& clues) {
    Findings found;
    for (const Clue& clue : clues) {
        if (clue.mines != 0 && clue.mines != std::ssize(clue.cells)) continue;
        for (const int cell : clue.cells) found[cell] = clue.mines != 0;
    }
    return found;
}

Cells without(const Cells& cells, const Cells& others) {
    Cells rest;
    std::set_difference(cells.begin(), cells.end(), others.begin(), others.end(),
                        std::back_inserter(rest));
    return rest;
}

Findings from_pairs_of_clues(const Clues& clues) {
    Findings found;
    for (const auto& [shared, sharing] : clues_by_cell(clues)) {
        for (const int more : sharing) {
            for (const int fewer : sharing) {
                const Cells extra = without(clues[more].cells, clues[fewer].cells);
                if (clues[more].mines - clues[fewer].mines != std::ssize(extra)) continue;
                for (const int cell : extra) found[cell] = true;
                for (const int cell : without(clues[fewer].cells, clues[more].cells)) {
                    found[cell] = false;
                }
            }
        }
    }
    return found;
}

// Cells that clues tie together, and for each number of mines among them, which can hold one.
struct Group {
    Cells cells;
    std::map<int, std::set<int>> can_be_mines;
};

class GroupFinder {
public:
    explicit GroupFinder(const Clues& clues) : clues_(clues), by_cell_(clues_by_cell(clues)) {
        for (const Clue& clue : clues) room_.push_back(static_cast<int>(clue.cells.size()));
    }

    std::vector<Group> groups(const Board& board) {
        std::vector<Group> found;
        for (const auto& [cell, clues] : by_cell_) {
            if (grouped_.contains(cell)) continue;
            found.push_back({.cells = tied_to(cell)});
            enumerate(found.back(), 0);
        }
        Group unseen;
        for (int cell = 0; cell < board.grid().cells(); ++cell) {
            if (board.cells[cell] == Cell::covered && !grouped_.contains(cell)) {
                unseen.cells.push_back(cell);
            }
        }
        // These are all alike, so the first stands for the rest.
        unseen.can_be_mines[0] = {};
        for (int mines = 1; mines <= std::ssize(unseen.cells); ++mines) {
            unseen.can_be_mines[mines] = {unseen.cells.front()};
        }
        if (!unseen.cells.empty()) unseen.cells.resize(1);
        found.push_back(unseen);
        return found;
    }

private:
    Cells tied_to(int first) {
        Cells cells{first};
        grouped_.insert(first);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const int clue : by_cell_.at(cells[next])) {
                for (const int cell : clues_[clue].cells) {
                    if (grouped_.insert(cell).second) cells.push_back(cell);
                }
            }
        }
        return cells;
    }

    void enumerate(Group& group, std::size_t next) {
        if (next == group.cells.size()) {
            group.can_be_mines[static_cast<int>(laid_.size())].insert(laid_.begin(), laid_.end());
            return;
        }
        const std::vector<int>& clues = by_cell_.at(group.cells[next]);
        for (const int mine : {0, 1}) {
            bool fits = true;
            for (const int clue : clues) {
                clues_[clue].mines -= mine;
                --room_[clue];
                fits = fits && clues_[clue].mines >= 0 && clues_[clue].mines <= room_[clue];
            }
            if (mine == 1) laid_.push_back(group.cells[next]);
            if (fits) enumerate(group, next + 1);
            if (mine == 1) laid_.pop_back();
            for (const int clue : clues) {
                clues_[clue].mines += mine;
                ++room_[clue];
            }
        }
    }

    Clues clues_;
    std::map<int, std::vector<int>> by_cell_;
    std::vector<int> room_;  // by clue: its cells not yet tried
    std::set<int> grouped_;
    Cells laid_;
};

std::set<int> totals_without(const std::vector<Group>& groups, const Group& left_out) {
    std::set<int> totals{0};
    for (const Group& group : groups) {
        if (&group == &left_out) continue;
        std::set<int> sums;
        for (const int total : totals) {
            for (const auto& [mines, cells] : group.can_be_mines) sums.insert(total + mines);
        }
        totals = sums;
    }
    return totals;
}

Findings from_every_layout(const Clues& clues, const Board& board) {
    Findings found;
    const std::vector<Group> groups = GroupFinder(clues).groups(board);
    for (const Group& group : groups) {
        const std::set<int> elsewhere = totals_without(groups, group);
        std::set<int> safe(group.cells.begin(), group.cells.end());
        for (const auto& [mines, cells] : group.can_be_mines) {
            if (!elsewhere.contains(board.mines_left() - mines)) continue;
            for (const int cell : cells) safe.erase(cell);
        }
        for (const int cell : safe) found[cell] = false;
    }
    return found;
}

}  // namespace

bool can_be_won_by_logic(const Layout& layout, Point first) {
    Game game({.grid = layout.grid(), .mines = layout.mines(), .lives = 1});
    game.lay(layout);
    game.apply({Action::open, first});
    while (!game.board().is_over()) {
        const Clues clues = read_clues(game.board());
        Findings found = from_single_clues(clues);
        if (found.empty()) found = from_pairs_of_clues(clues);
        if (found.empty()) found = from_every_layout(clues, game.board());
        if (found.empty()) return false;
        for (const auto& [cell, mine] : found) {
            game.apply({mine ? Action::mark : Action::open, layout.grid().point(cell)});
        }
    }
    return game.board().state == State::won;
}

}  // namespace sweeper::test
