#include "solver/count/outcomes.hpp"

#include <algorithm>

#include "solver/count/counter.hpp"

namespace sweeper::solver {
namespace {

// Counts the layouts in which one cell after another shows a number, all on one budget.
class Supposer {
public:
    Supposer(const Position& position, const Budget& budget)
        : knowledge_(position), budget_(budget) {
        if (!knowledge_.deduce() || !count()) return;
        layouts_ = counter_.layouts();
        counter_.weigh(knowledge_);
        counter_.decide_proven(knowledge_);
    }

    const Knowledge& knowledge() const { return knowledge_; }
    // Of the position itself, until a number is supposed.
    const Counter& counter() const { return counter_; }
    bool is_exact() const { return !layouts_.is_zero() && budget_.work > 0; }

    double chance_of(int site, int number) {
        const Knowledge::Site cell = knowledge_[site];
        const int mines = number + cell.need;
        if (cell.fact == Fact::mine || mines < 0 || mines > cell.unknown) return 0;
        const Knowledge::Checkpoint before = knowledge_.checkpoint();
        knowledge_.reveal(site, number);
        const bool fits = knowledge_.deduce() && count();
        knowledge_.undo(before);
        return fits ? std::max((counter_.layouts() / layouts_).to_double(), 0x1p-1000) : 0;
    }

private:
    bool count() {
        const Counter::Result result = counter_.count(knowledge_, budget_);
        budget_.work = result == Counter::Result::over_budget ? 0 : budget_.work - counter_.work();
        return result == Counter::Result::exact;
    }

    Knowledge knowledge_;
    Counter counter_;
    Budget budget_;
    Scaled layouts_;
};

// Among more interior cells than one cell can touch, a mine can always move out of its sight.
std::vector<int> sites_that_may_be_dead(const Knowledge& knowledge, const Counter& counter) {
    constexpr int block = 9;
    std::vector<int> sites;
    knowledge.for_each_cell([&](int /*index*/, int site) {
        if (!knowledge.is_unknown(site)) return;
        bool sees_interior = false;
        knowledge.for_each_unknown_neighbour(site, [&](int neighbour) {
            sees_interior = sees_interior || !counter.frontier().contains(neighbour);
        });
        const bool interior_varies =
            counter.interior_cells() > block && knowledge.mines_left() > 1 &&
            counter.interior_chance() > 0.01 && counter.interior_chance() < 0.99;
        if (!sees_interior || !interior_varies) sites.push_back(site);
    });
    return sites;
}

}  // namespace

std::optional<NumberChances> number_chances(const Position& position, int cell,
                                            const Budget& budget) {
    Supposer supposer(position, budget);
    NumberChances chances{};
    for (int number = 0; number < std::ssize(chances) && supposer.is_exact(); ++number)
        chances[number] = supposer.chance_of(supposer.knowledge().site_of(cell), number);
    return supposer.is_exact() ? std::optional(chances) : std::nullopt;
}

std::vector<int> dead_cells(const Position& position, const Budget& budget) {
    Supposer supposer(position, budget);
    if (!supposer.is_exact()) return {};
    std::vector<int> dead;
    for (const int site : sites_that_may_be_dead(supposer.knowledge(), supposer.counter())) {
        int numbers = 0;
        for (int number = 0; number <= number_of(Cell::eight) && numbers < 2; ++number)
            numbers += static_cast<int>(supposer.chance_of(site, number) > 0);
        if (!supposer.is_exact()) break;
        if (numbers == 1) dead.push_back(supposer.knowledge().index_of(site));
    }
    return dead;
}

}  // namespace sweeper::solver
