#include "solver/endgame/forced_guess.hpp"

#include <algorithm>

namespace sweeper::solver {
namespace {

constexpr std::size_t max_swapped_cells = 12;
constexpr int max_swap_trials = 200;

// With a mine supposed in one cell and its consequences deduced, looks for cells among them whose
// mines and blanks can trade places without changing any number that could be seen from outside.
// Every layout with a mine in that cell then has a twin without.
class TwinSearch {
public:
    TwinSearch(const Knowledge& knowledge, std::span<const int> supposed)
        : knowledge_(knowledge), supposed_(supposed), swapped_{supposed.front()} {}

    bool run() {
        const std::optional<int> witness = find_witness();
        if (!witness) return surplus_in_all() == 0;
        if (swapped_.size() == max_swapped_cells || ++trials_ > max_swap_trials) return false;
        if (try_with(*witness)) return true;
        const Fact wanted = surplus_around(*witness) > 0 ? Fact::safe : Fact::mine;
        const Sites::Steps& steps = knowledge_.steps(*witness);
        return std::any_of(steps.begin(), steps.end(), [&](int step) {
            return knowledge_[*witness + step].fact == wanted && try_with(*witness + step);
        });
    }

private:
    bool is_swapped(int site) const {
        return std::find(swapped_.begin(), swapped_.end(), site) != swapped_.end();
    }

    int surplus_at(int site) const { return knowledge_[site].fact == Fact::mine ? 1 : -1; }

    int surplus_in_all() const {
        int surplus = 0;
        for (const int site : swapped_) surplus += surplus_at(site);
        return surplus;
    }

    int surplus_around(int site) const {
        int surplus = 0;
        for (const int step : knowledge_.steps(site)) {
            if (is_swapped(site + step)) surplus += surplus_at(site + step);
        }
        return surplus;
    }

    // A cell that may show a number, and a different one after the swap.
    std::optional<int> find_witness() const {
        for (const int site : swapped_) {
            for (const int step : knowledge_.steps(site)) {
                const Fact fact = knowledge_[site + step].fact;
                if (fact == Fact::mine || fact == Fact::outside || is_swapped(site + step))
                    continue;
                if (surplus_around(site + step) != 0) return site + step;
            }
        }
        return {};
    }

    bool try_with(int site) {
        if (is_swapped(site) || std::count(supposed_.begin(), supposed_.end(), site) == 0) {
            return false;
        }
        swapped_.push_back(site);
        const bool found = run();
        swapped_.pop_back();
        return found;
    }

    const Knowledge& knowledge_;
    std::span<const int> supposed_;
    std::vector<int> swapped_;
    int trials_ = 0;
};

bool mine_has_twin(Knowledge& knowledge, int site) {
    const Knowledge::Checkpoint before = knowledge.checkpoint();
    knowledge.decide(site, true);
    const bool found = knowledge.deduce() &&
                       TwinSearch(knowledge, knowledge.decided().subspan(before.decided)).run();
    knowledge.undo(before);
    return found;
}

}  // namespace

std::optional<int> find_forced_guess(Knowledge& knowledge, const Counter& counter) {
    // With more, some neighbour nearly always tells the twins apart.
    constexpr int max_unknown_neighbours = 5;
    std::optional<int> best;
    for (const Component* component : counter.frontier().components()) {
        for (const int site : component->sites()) {
            const double limit = best ? counter.chance(*best) - 1e-9 : 0.5 + 1e-9;
            if (!knowledge.is_unknown(site) || counter.chance(site) > limit ||
                knowledge[site].unknown > max_unknown_neighbours) {
                continue;
            }
            if (mine_has_twin(knowledge, site)) best = site;
        }
    }
    return best;
}

}  // namespace sweeper::solver
