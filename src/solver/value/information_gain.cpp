#include "solver/value/information_gain.hpp"

#include <algorithm>

#include "solver/deduce/overlap.hpp"

namespace sweeper::solver {
namespace {

struct Extremes {
    float all_safe = 1;
    float all_mines = 1;
};

Extremes extremes_of(const Knowledge& knowledge, const Counter& counter, int site,
                     unsigned directions) {
    Extremes extremes;
    knowledge.for_each_neighbour(site, directions, [&](int neighbour) {
        const auto chance = static_cast<float>(counter.chance(neighbour));
        extremes.all_safe *= 1 - chance;
        extremes.all_mines *= chance;
    });
    return extremes;
}

}  // namespace

InformationGain estimate_gain(const Knowledge& knowledge, const Counter& counter, int site) {
    InformationGain gain;
    const unsigned around = knowledge[site].unknown_mask;
    unsigned news = around;
    knowledge.any_overlap(site, [&](int other, unsigned from_first, unsigned from_second) {
        const unsigned shared = around & from_first;
        const unsigned only_other = knowledge[other].unknown_mask & ~from_second;
        if (only_other == 0) {
            if ((news & shared) == shared) news &= ~shared;
        } else if (direction_counts[shared] > 1) {
            const Extremes own = extremes_of(knowledge, counter, site, around & ~shared);
            const Extremes theirs = extremes_of(knowledge, counter, other, only_other);
            gain.combines = std::max(
                gain.combines, own.all_safe * theirs.all_mines + own.all_mines * theirs.all_safe);
        }
        return false;
    });
    if (news == 0) return {};

    const Extremes extremes = extremes_of(knowledge, counter, site, news);
    gain.clears = extremes.all_safe;
    gain.fills = extremes.all_mines;
    knowledge.for_each_neighbour(site, news, [&](int neighbour) {
        const auto chance = static_cast<float>(counter.chance(neighbour));
        ++gain.news;
        gain.interior_news += static_cast<int>(!counter.frontier().contains(neighbour));
        gain.variance += chance * (1 - chance);
    });
    return gain;
}

std::optional<int> most_telling_cell(const Knowledge& knowledge, const Counter& counter,
                                     std::span<const int> sites) {
    std::optional<int> best;
    float best_yield = -1;
    for (const int site : sites) {
        const InformationGain gain = estimate_gain(knowledge, counter, site);
        if (gain.is_dead() || gain.yield() <= best_yield) continue;
        best = site;
        best_yield = gain.yield();
    }
    return best;
}

}  // namespace sweeper::solver
