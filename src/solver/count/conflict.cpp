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

    bool is_spent() const { return budget_.work <= 0 || budget_.cancelled(); }

    // Past the budget it says no, so that what is found still conflicts.
    bool conflicts() {
        if (is_spent()) return false;
        budget_.work -= std::int64_t{work_per_cell} * part_.grid.cells();
        Knowledge knowledge(part_);
        knowledge.ignore_total(knowledge.unknown_cells());
        if (!knowledge.deduce()) return true;
        const Counter::Result result = counter_.count(knowledge, budget_);
        budget_.work = result == Counter::Result::over_budget ? 0 : budget_.work - counter_.work();
        return result == Counter::Result::impossible;
    }

    // Leaves out as many of the cells as the conflict can do without.
    void narrow(std::span<const int> cells) {
        for (const int cell : cells) part_.cells[cell] = Cell::silent;
        if (conflicts()) return;
        for (const int cell : cells) part_.cells[cell] = whole_.cells[cell];
        if (cells.size() <= 1 || is_spent()) return;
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

    // Each further total costs a count, and the ends of the range are sure to fit.
    constexpr int widest_gap_tried = 8;
    const int total = position.mines;
    for (int away = 1; away <= widest_gap_tried && !budget.cancelled(); ++away) {
        for (const int other : {total + away, total - away}) {
            position.mines = other;
            Knowledge tried(position);
            if (tried.deduce() && counter.count(tried, budget) != Counter::Result::impossible)
                return other;
        }
    }
    return total - fewest < most - total ? fewest : most;
}

}  // namespace

Conflict find_conflict(const Position& position, const Budget& budget) {
    Narrower narrower(position, budget);
    if (!narrower.conflicts() && !narrower.is_spent()) return {{}, nearest_total(position, budget)};
    narrower.narrow(narrower.numbers());
    return {narrower.numbers()};
}

}  // namespace sweeper::solver
