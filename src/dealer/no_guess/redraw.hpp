#pragma once

#include <vector>

#include "dealer/logic/grade.hpp"
#include "engine/random.hpp"

namespace sweeper::dealer {

// The layouts that a player at a stall cannot tell apart.
class Redraw {
public:
    Redraw(GradedPlay stalled, std::vector<int> proven, const WorkMeter& meter)
        : stalled_(std::move(stalled)),
          proven_(std::move(proven)),
          knowledge_(position_of(stalled_.play())),
          wanted_(knowledge_.sites()) {
        counter_.count(knowledge_, budget_for_a_stall(meter));
        knowledge_.for_each_cell([&](int /*index*/, int site) {
            if (knowledge_.is_unknown(site)) hidden_.push_back(site);
        });
    }

    int percent_open() const { return stalled_.percent_open(); }
    // Whether a mine can come or go there without changing a number that is seen.
    bool is_unseen(int site) const {
        return knowledge_.is_unknown(site) && !counter_.frontier().contains(site);
    }

    // One of them, played past the stall.
    void draw(GradedPlay& graded, Random& random, WorkMeter& meter) {
        graded = stalled_;
        for (const int site : counter_.draw(knowledge_, random)) wanted_[site] = true;
        for (const int site : hidden_) {
            if (graded.play().is_mine(site) != wanted_[site]) graded.play().flip(site);
            wanted_[site] = false;
        }
        graded.take(proven_);
        meter.spend(std::ssize(hidden_) + knowledge_.sites() / 8);
    }

private:
    GradedPlay stalled_;
    std::vector<int> proven_;
    solver::Knowledge knowledge_;
    solver::Counter counter_;
    std::vector<int> hidden_;
    std::vector<bool> wanted_;
};

}  // namespace sweeper::dealer
