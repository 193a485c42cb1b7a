#include "solver/count/conflict.hpp"

#include <algorithm>
#include <span>

#include "solver/count/counter.hpp"

namespace sweeper::solver {
namespace {

constexpr int work_per_cell = 4;

// Narrows the numbers down by halves. One that is left out becomes a silent cell: still safe, but
// with nothing to say.
class Narrower {
public:
    Narrower(Position position, const Budget& budget)
        : whole_(std::move(position)), part_(whole_), budget_(budget) {}

    // Past the budget it says no, so that what is found still conflicts.
    bool conflicts() {
        if (budget_.work <= 0 || budget_.cancelled()) return false;
        budget_.work -= std::int64_t{work_per_cell} * part_.grid.cells();
        Knowledge knowledge(part_);
        if (!with_total) knowledge.ignore_total(knowledge.unknown_cells());
        if (!knowledge.deduce()) return true;
        const Counter::Result result = counter_.count(knowledge, budget_);
        budget_.work -= counter_.work();
        return result == Counter::Result::impossible;
    }

    // Leaves out as many of the cells as the conflict can do without.
    void narrow(std::span<const int> cells) {
        for (const int cell : cells) part_.cells[cell] = Cell::silent;
        if (conflicts()) return;
        for (const int cell : cells) part_.cells[cell] = whole_.cells[cell];
        if (cells.size() <= 1 || budget_.work <= 0) return;
        narrow(cells.first(cells.size() / 2));
        narrow(cells.subspan(cells.size() / 2));
    }

    std::vector<int> numbers() const {
        std::vector<int> cells;
        for (int index = 0; index < part_.grid.cells(); ++index) {
            if (is_number(part_.cells[index])) cells.push_back(index);
        }
        return cells;
    }

    bool with_total = false;

private:
    Position whole_;
    Position part_;
    Budget budget_;
    Counter counter_;
};

// The numbers allow every total in a range, but for a few gaps.
int nearest_total(Position position, const Budget& budget) {
    Knowledge knowledge(position);
    const int covered = knowledge.unknown_cells();
    const int exploded = position.mines - knowledge.mines_left();
    knowledge.ignore_total(covered);
    knowledge.deduce();
    Counter counter;
    counter.count(knowledge, budget);
    int fewest = exploded + covered - knowledge.mines_left();
    int most = fewest + counter.interior_cells() - covered;
    for (const Component* component : counter.frontier().components()) {
        fewest += component->fewest();
        most += component->fewest() + static_cast<int>(component->ways().size()) - 1;
    }
    if (position.mines < fewest || position.mines > most)
        return std::clamp(position.mines, fewest, most);

    for (const int total = position.mines; true;) {
        position.mines = 2 * total - position.mines + (position.mines <= total ? 1 : 0);
        Knowledge other(position);
        if (position.mines == fewest || position.mines == most ||
            (other.deduce() && counter.count(other, budget) != Counter::Result::impossible))
            return position.mines;
    }
}

}  // namespace

Conflict find_conflict(const Position& position, const Budget& budget) {
    Narrower narrower(position, budget);
    Conflict conflict;
    if (!narrower.conflicts()) {
        narrower.with_total = true;
        conflict.nearest_total = nearest_total(position, budget);
    }
    narrower.narrow(narrower.numbers());
    conflict.numbers = narrower.numbers();
    return conflict;
}

}  // namespace sweeper::solver
