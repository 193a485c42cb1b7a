#include "solver/guess/candidates.hpp"

#include <algorithm>

#include "solver/value/information_gain.hpp"

namespace sweeper::solver {
namespace {

// Proving something spares a next guess, which is worth more where guesses are risky.
constexpr double least_yield_bonus = 0.03;
constexpr double yield_bonus_per_risk = 0.7;
constexpr double shortlist_margin = 0.9;
constexpr double dead_cell_discount = 0.5;
constexpr std::size_t max_traps_weighed = 64;

// The chance that a cell is a mine of some trap. Those games are half lost anyway.
double trapped_chance(const CellsByKind& kinds, int site) {
    double chance = 0;
    for (std::size_t i = 0; i < std::min(kinds.traps.size(), max_traps_weighed); ++i) {
        const Trap& trap = kinds.traps[i];
        if (std::find(trap.cells.begin(), trap.cells.end(), site) != trap.cells.end() ||
            std::find(trap.walls.begin(), trap.walls.end(), site) != trap.walls.end()) {
            chance += trap.chance / 2;
        }
    }
    return chance;
}

}  // namespace

std::vector<int> inner_cells(const Knowledge& knowledge, const CellsByKind& kinds) {
    std::vector<int> sites = kinds.rim;
    for (const int site : kinds.frontier) {
        knowledge.for_each_unknown_neighbour(site, [&](int neighbour) {
            if (knowledge[neighbour].unknown == knowledge.degree()) sites.push_back(neighbour);
        });
    }
    std::sort(sites.begin(), sites.end());
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    return sites;
}

double least_chance_among(const Counter& counter, const CellsByKind& kinds) {
    double least = kinds.rim.empty() ? 1 : counter.interior_chance();
    for (const int site : kinds.frontier) least = std::min(least, counter.chance(site));
    return least;
}

std::vector<Candidate> shortlist(const Knowledge& knowledge, const Counter& counter,
                                 const CellsByKind& kinds, int limit) {
    // An untouched board that wraps has no cell that differs from another.
    if (kinds.frontier.empty() && kinds.rim.empty())
        return {{knowledge.site_of(0), 1 - counter.interior_chance(), 0}};

    const double least_chance = least_chance_among(counter, kinds);
    const double yield_bonus = least_yield_bonus + yield_bonus_per_risk * least_chance;

    std::vector<Candidate> all;
    double best_score = 0;
    const auto consider = [&](int site) {
        const double chance = counter.chance(site);
        const double spared = 1 - chance + std::min(trapped_chance(kinds, site), chance);
        if (spared * (1 + yield_bonus) < best_score * shortlist_margin) return;
        const InformationGain gain = estimate_gain(knowledge, counter, site);
        const double score =
            spared * (gain.is_dead() ? dead_cell_discount : 1 + yield_bonus * gain.yield());
        best_score = std::max(best_score, score);
        all.push_back({site, 1 - chance, score});
    };
    for (const int site : kinds.frontier) consider(site);
    if ((1 - counter.interior_chance()) * (1 + yield_bonus) >= best_score * shortlist_margin) {
        for (const int site : inner_cells(knowledge, kinds)) consider(site);
    }

    sort_by_score(all);
    std::vector<Candidate> kept;
    for (const Candidate& candidate : all) {
        if (std::ssize(kept) == limit || candidate.score < best_score * shortlist_margin) break;
        // Interior cells with one score are as good as interchangeable, like those along an edge.
        const bool repeats = !kept.empty() && candidate.score == kept.back().score &&
                             !counter.frontier().contains(candidate.site);
        if (!repeats) kept.push_back(candidate);
    }
    return kept;
}

void sort_by_score(std::vector<Candidate>& candidates) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
}

}  // namespace sweeper::solver
