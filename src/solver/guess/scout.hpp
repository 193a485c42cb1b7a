#pragma once

#include <vector>

#include "solver/guess/candidates.hpp"
#include "solver/value/judge.hpp"

namespace sweeper::solver {

// A second, smaller network, which tells from a guess's surroundings how it will compare with its
// rivals once they have been looked into. It reads what the first made of the cells, so a new fit
// of that calls for a new fit of this.
struct ScoutNetwork {
    static constexpr std::size_t input_count = 2 * Network::cell_width + CellGraph::input_count + 8;
    static constexpr std::size_t width = 32;
    // Its output for a guess that leaves a position one per cent better.
    static constexpr float per_cent = 0.25F;

    using Inputs = Units<input_count>;

    // In proportion to the chance of winning once the guess has proved safe.
    float run(const Inputs& inputs, Units<width>& hidden) const;

    Layer<input_count, width> first;
    Units<width> last;
};

const ScoutNetwork& fitted_scout();

// Picks out the guesses that are worth looking into. It keeps only memory between calls.
class Scout {
public:
    struct Report {
        Candidate guess;
        ScoutNetwork::Inputs inputs;
    };

    // Every guess that might be best, unscored. The judge has just been shown this position.
    const std::vector<Report>& survey(const Knowledge& knowledge, const Counter& counter,
                                      const CellsByKind& kinds, Judge& judge);

    // Up to `limit` of those, best first, that come within a factor of the best; at least one.
    std::vector<Candidate> shortlist(const Knowledge& knowledge, const Counter& counter,
                                     const CellsByKind& kinds, Judge& judge, int limit,
                                     double margin);

private:
    std::vector<Report> reports_;
};

}  // namespace sweeper::solver
