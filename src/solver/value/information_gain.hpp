#pragma once

#include <optional>
#include <span>
#include <utility>

#include "solver/count/counter.hpp"

namespace sweeper::solver {

// What opening a cell promises, judged at a glance: its neighbours are taken as independent.
struct InformationGain {
    int news = 0;           // unknown neighbours whose mine count no number already gives
    int interior_news = 0;  // those of them that touch no number
    float clears = 0;       // the chance that they are all safe
    float fills = 0;        // the chance that they are all mines
    float combines = 0;     // the chance of a deduction together with a nearby number
    float variance = 0;     // of its number

    // It would show a number that is known already.
    bool is_dead() const { return news == 0; }
    // Roughly the chance that its number proves something.
    float yield() const { return 1 - (1 - clears) * (1 - fills / 2) * (1 - combines); }
};

// Needs a weighed count.
InformationGain estimate_gain(const Knowledge& knowledge, const Counter& counter, int site);

// Estimates each cell of one position at most once.
class Gains {
public:
    // Both have to stay as they are until the next call.
    void start(const Knowledge& knowledge, const Counter& counter) {
        knowledge_ = &knowledge;
        counter_ = &counter;
        known_.resize(knowledge.sites());
        ++position_;
    }

    const InformationGain& operator[](int site) {
        auto& [position, gain] = known_[site];
        if (std::exchange(position, position_) != position_)
            gain = estimate_gain(*knowledge_, *counter_, site);
        return gain;
    }

private:
    const Knowledge* knowledge_ = nullptr;
    const Counter* counter_ = nullptr;
    std::vector<std::pair<std::uint64_t, InformationGain>> known_;
    std::uint64_t position_ = 0;
};

// Of some safe cells, the one likeliest to prove something; nothing if all are dead.
std::optional<int> most_telling_cell(const Knowledge& knowledge, const Counter& counter,
                                     std::span<const int> sites);

}  // namespace sweeper::solver
