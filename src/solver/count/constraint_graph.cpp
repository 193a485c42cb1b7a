#include "solver/count/constraint_graph.hpp"

#include <algorithm>

namespace sweeper::solver {

void ConstraintGraph::build(const Knowledge& knowledge, std::span<const int> numbers) {
    boxes_.clear();
    clues_.clear();
    clue_at_.resize(knowledge.sites());
    for (const int site : numbers) {
        clue_at_[site] = static_cast<int>(clues_.size());
        clues_.push_back({knowledge[site].need, knowledge[site].unknown, {}});
    }
    for (const int number : numbers) {
        knowledge.for_each_unknown_neighbour(number, [&](int site) {
            SmallList touching;
            for (const int step : knowledge.steps(site)) {
                if (knowledge[site + step].fact != Fact::number) continue;
                // Each cell is boxed once, by the first of its numbers.
                if (touching.size() == 0 && site + step != number) return;
                touching.push_back(clue_at_[site + step]);
            }
            add_to_box(site, touching);
        });
    }
}

void ConstraintGraph::add_to_box(int site, const SmallList& clues) {
    for (const int box : clues_[clues[0]].boxes) {
        const SmallList& others = boxes_[box].clues;
        if (std::equal(clues.begin(), clues.end(), others.begin(), others.end(),
                       [](int a, int b) { return a == b; })) {
            boxes_[box].sites.push_back(site);
            return;
        }
    }
    for (const int clue : clues) clues_[clue].boxes.push_back(static_cast<int>(boxes_.size()));
    boxes_.push_back({{}, clues});
    boxes_.back().sites.push_back(site);
}

}  // namespace sweeper::solver
