#include "solver/guess/scout.hpp"

#include <algorithm>

#include "solver/value/level_off.hpp"

namespace sweeper::solver {
namespace {

// A guess that is this much riskier than the safest is never the best, unless it is forced.
constexpr double hopeless_risk = 0.3;

bool has_node_around(const Knowledge& knowledge, const Judge& judge, int site) {
    return std::ranges::any_of(knowledge.steps(site),
                               [&](int step) { return judge.node_at(site + step) != 0; });
}

}  // namespace

float ScoutNetwork::run(const Inputs& inputs, Units<width>& hidden) const {
    first.rectify(inputs.data(), hidden.data());
    return rough_exp(dot(hidden, last) / (100 * per_cent));
}

const ScoutNetwork& fitted_scout() {
    static const auto network = from_whole_weights<ScoutNetwork>(std::vector<int>{
#include "solver/guess/scout_weights.inc"
    });
    return network;
}

const std::vector<Scout::Report>& Scout::survey(const Knowledge& knowledge, const Counter& counter,
                                                const CellsByKind& kinds, Judge& judge) {
    constexpr std::size_t width = Network::cell_width;
    const Network::Activity& activity = judge.activity();
    const double least_chance = least_chance_among(counter, kinds);
    const float unknown = level_off(knowledge.unknown_cells(), 30);
    const float bits = level_off(counter.layouts().rough_log2(), 10);

    reports_.clear();
    const auto report = [&](int site) {
        const double chance = counter.chance(site);
        if (chance > least_chance + hopeless_risk) return;
        Report& added = reports_.emplace_back(Report{{site, 1 - chance, 0}, {}});
        const int node = judge.node_at(site);
        Units<width> around{};
        int nodes_around = 0;
        for (const int step : knowledge.steps(site)) {
            const int neighbour = judge.node_at(site + step);
            if (neighbour == 0) continue;
            add_to(around, activity.together[neighbour - 1].data(), 0.25F);
            ++nodes_around;
        }
        auto* next = std::ranges::copy(around, added.inputs.data()).out;
        next =
            std::ranges::copy(node == 0 ? Units<width>{} : activity.together[node - 1], next).out;
        next = std::ranges::copy(judge.inputs_at(knowledge, counter, site), next).out;
        std::ranges::copy(
            std::array{static_cast<float>(5 * least_chance),
                       static_cast<float>(10 * (chance - least_chance)),
                       counter.frontier().contains(site) ? 1.0F : 0.0F, node == 0 ? 1.0F : 0.0F,
                       static_cast<float>(nodes_around) / 3, unknown, bits, activity.win_chance},
            next);
    };
    for (const int site : kinds.frontier) report(site);
    if (counter.interior_chance() > least_chance + hopeless_risk) return reports_;

    // Far from the play, cells with as many neighbours are as good as interchangeable.
    std::array<bool, 9> is_reported{};
    for (const int site : inner_cells(knowledge, kinds)) {
        if (has_node_around(knowledge, judge, site) ||
            !std::exchange(is_reported[knowledge[site].unknown], true))
            report(site);
    }
    return reports_;
}

std::vector<Candidate> Scout::shortlist(const Knowledge& knowledge, const Counter& counter,
                                        const CellsByKind& kinds, Judge& judge, int limit,
                                        double margin) {
    std::vector<Candidate> all;
    Units<ScoutNetwork::width> hidden;
    for (const auto& [guess, inputs] : survey(knowledge, counter, kinds, judge)) {
        const double discount = judge.gain_at(guess.site).is_dead() ? dead_guess_discount : 1;
        all.push_back({guess.site, guess.safety,
                       guess.safety * discount * fitted_scout().run(inputs, hidden)});
    }
    if (all.empty()) return solver::shortlist(knowledge, counter, kinds, 1);
    const double floor = std::ranges::max(all, {}, &Candidate::score).score * margin;
    std::erase_if(all, [&](const Candidate& guess) { return guess.score < floor; });
    sort_by_score(all);
    all.resize(std::min<std::size_t>(all.size(), limit));
    return all;
}

}  // namespace sweeper::solver
