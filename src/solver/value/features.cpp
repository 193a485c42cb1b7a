#include "solver/value/features.hpp"

#include <algorithm>
#include <cassert>

#include "solver/value/level_off.hpp"

namespace sweeper::solver {
namespace {

class FeatureWriter {
public:
    template <class... Values>
    void add(Values... values) {
        ((features_[count_++] = static_cast<float>(values)), ...);
    }

    Features finish() const {
        assert(count_ == feature_count);
        return features_;
    }

private:
    Features features_{};
    int count_ = 0;
};

void add_totals(FeatureWriter& out, const Knowledge& knowledge, const Counter& counter,
                const CellsByKind& kinds) {
    const double unknown = knowledge.unknown_cells();
    const double mines = knowledge.mines_left();
    const double interior = unknown - static_cast<double>(kinds.frontier.size());
    const double density = interior > 0 ? counter.interior_chance() : mines / unknown;
    const double bits = counter.layouts().rough_log2();
    out.add(level_off(unknown, 10), level_off(unknown, 200), level_off(mines, 3),
            level_off(mines, 40), level_off(interior, 2), level_off(interior, 30));
    out.add(level_off(bits, 5), level_off(bits, 40), level_off(density, 0.2) * 3 - 2,
            level_off(mines / unknown, 0.2) * 3 - 2);
    out.add(level_off(interior * density * density * density * density, 0.7),
            level_off(static_cast<double>(counter.frontier().components().size()), 3));
}

// Cells with few unknown neighbours have few ways left to be settled.
void add_shape(FeatureWriter& out, const Knowledge& knowledge, const Counter& counter,
               const CellsByKind& kinds) {
    std::array<double, 9> doubt{};
    double shut_in = 0;
    double expected_mines = 0;
    for (const int site : kinds.frontier) {
        const double chance = counter.chance(site);
        doubt[knowledge[site].unknown] += chance * (1 - chance);
        expected_mines += chance;
        bool touches_interior = false;
        knowledge.for_each_unknown_neighbour(site, [&](int neighbour) {
            touches_interior |= !counter.frontier().contains(neighbour);
        });
        if (!touches_interior) shut_in += chance * (1 - chance);
    }
    out.add(level_off(doubt[0] + doubt[1], 1), level_off(doubt[2], 1), level_off(doubt[3], 1),
            level_off(doubt[4], 2), level_off(doubt[5], 3), level_off(doubt[6] + doubt[7], 2));
    out.add(level_off(shut_in, 2), level_off(expected_mines, 10),
            level_off(static_cast<double>(kinds.frontier.size()), 30));

    std::array<int, 9> rim{};
    for (const int site : kinds.rim) ++rim[knowledge[site].unknown];
    out.add(level_off(rim[0] + rim[1] + rim[2], 2), level_off(rim[3], 4), level_off(rim[4], 4),
            level_off(rim[5], 40), level_off(rim[6] + rim[7], 8));
}

void add_traps(FeatureWriter& out, const Counter& counter, const CellsByKind& kinds) {
    std::array<double, 3> open_traps{};  // pairs and squares on the frontier; either inside
    double certain = 0;
    double likeliest = 0;
    double escape = 1;
    for (const Trap& trap : kinds.traps) {
        escape *= 1 - trap.chance / 2;
        if (trap.chance > 0.99) {
            ++certain;
            continue;
        }
        const bool on_frontier = counter.frontier().contains(trap.cells[0]);
        open_traps[on_frontier ? trap.cells.size() / 4 : 2] += trap.chance;
        likeliest = std::max<double>(likeliest, trap.chance);
    }
    out.add(std::min(certain, 4.0), level_off(open_traps[0], 0.5), level_off(open_traps[1], 0.5),
            level_off(open_traps[2], 0.5), likeliest * 2, (1 - escape) * 2);
}

// Returns whether some safe cell can tell anything.
bool add_safe_cells(FeatureWriter& out, const CellsByKind& kinds, Gains& gains) {
    constexpr int max_examined = 12;
    int living = 0;
    InformationGain sum;
    float no_yield = 1;
    float no_clearing = 1;
    float best_yield = 0;
    float cleared = 0;
    float cleared_inside = 0;
    for (std::size_t i = 0; i < kinds.safe.size() && living < max_examined; ++i) {
        const InformationGain gain = gains[kinds.safe[i]];
        if (gain.is_dead()) continue;
        ++living;
        no_yield *= 1 - gain.yield();
        no_clearing *= 1 - gain.clears;
        best_yield = std::max(best_yield, gain.yield());
        cleared += gain.clears * static_cast<float>(gain.news);
        cleared_inside += gain.clears * static_cast<float>(gain.interior_news);
        sum.news += gain.news;
        sum.interior_news += gain.interior_news;
        sum.combines += gain.combines;
        sum.variance += gain.variance;
    }
    out.add(living == 0, living == 1, living == 2, level_off(living, 3), no_yield, no_clearing,
            best_yield);
    out.add(level_off(cleared, 3), level_off(cleared_inside, 2), level_off(sum.news, 10),
            level_off(sum.interior_news, 6), level_off(sum.combines, 0.5),
            level_off(sum.variance, 2));
    return living > 0;
}

struct NextGuess {
    double chance = 0.5;
    float yield = 0;

    // A guess that yields nothing will be followed by another about as risky.
    double cost() const { return chance * (2 - yield); }
};

// The three safest living cells of the frontier.
std::array<NextGuess, 3> safest_guesses(const Counter& counter, const CellsByKind& kinds,
                                        Gains& gains) {
    std::array<NextGuess, 3> safest{};
    for (const int site : kinds.frontier) {
        const double chance = counter.chance(site);
        if (chance > safest.back().chance + 1e-9) continue;
        const InformationGain gain = gains[site];
        if (gain.is_dead()) continue;
        NextGuess guess{chance, gain.yield()};
        for (NextGuess& kept : safest) {
            if (guess.chance - 1e-6 * guess.yield < kept.chance - 1e-6 * kept.yield) {
                std::swap(guess, kept);
            }
        }
    }
    return safest;
}

// The interior cell with the fewest unknown neighbours, such as a corner.
NextGuess snuggest_guess(const Knowledge& knowledge, const Counter& counter,
                         const CellsByKind& kinds, Gains& gains) {
    int best = -1;
    for (const int site : kinds.rim) {
        const auto unknown = knowledge[site].unknown;
        if (unknown > 0 && (best < 0 || unknown < knowledge[best].unknown)) best = site;
    }
    if (best < 0) return {};
    return {std::min(counter.interior_chance(), 0.5), gains[best].yield()};
}

void add_next_guess(FeatureWriter& out, const Knowledge& knowledge, const Counter& counter,
                    const CellsByKind& kinds, Gains& gains, bool stuck) {
    const auto [first, second, third] = safest_guesses(counter, kinds, gains);
    const NextGuess inside = snuggest_guess(knowledge, counter, kinds, gains);
    const double least_chance = std::min(first.chance, inside.chance);
    const double least_cost = std::min({first.cost(), second.cost(), third.cost(), inside.cost()});
    out.add(first.chance * 5, second.chance * 5, third.chance * 5, least_chance * 5,
            least_cost * 3);
    out.add(first.yield, second.yield, third.yield, inside.yield);
    const double now = stuck ? 1 : 0;
    out.add(now * least_chance * 5, now * least_cost * 3, now * first.chance * 5,
            now * second.chance * 5, now * first.yield, now * inside.cost() * 3);
}

// Components that no number still to be seen will reach from outside.
void add_pockets(FeatureWriter& out, const Knowledge& knowledge, const Counter& counter) {
    double fixed_bits = 0;
    double loose_bits = 0;
    double spread = 0;
    double nearly_shut = 0;
    for (const Component* component : counter.frontier().components()) {
        int doors = 0;
        int unknown = 0;
        for (const int site : component->sites()) {
            if (!knowledge.is_unknown(site)) continue;
            ++unknown;
            for (const int step : knowledge.steps(site)) {
                const Fact fact = knowledge[site + step].fact;
                doors += static_cast<int>(
                    fact == Fact::safe ||
                    (fact == Fact::unknown && !counter.frontier().contains(site + step)));
            }
            if (doors > 3) break;
        }
        spread += static_cast<double>(component->ways().size() - 1);
        if (unknown == 0 || doors > 3) continue;
        Scaled ways;
        for (const Scaled some : component->ways()) ways += some;
        const bool fixed = component->ways().size() == 1;
        (doors > 0 ? nearly_shut
         : fixed   ? fixed_bits
                   : loose_bits) += level_off(ways.rough_log2(), 1);
    }
    out.add(level_off(fixed_bits, 1), level_off(loose_bits, 1), level_off(nearly_shut, 1),
            level_off(spread, 5));
}

}  // namespace

Features features_of(const Knowledge& knowledge, const Counter& counter, const CellsByKind& kinds,
                     Gains& gains) {
    FeatureWriter out;
    add_totals(out, knowledge, counter, kinds);
    add_shape(out, knowledge, counter, kinds);
    add_traps(out, counter, kinds);
    add_pockets(out, knowledge, counter);
    const bool stuck = !add_safe_cells(out, kinds, gains);
    add_next_guess(out, knowledge, counter, kinds, gains, stuck);
    return out.finish();
}

}  // namespace sweeper::solver
