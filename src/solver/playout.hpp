#pragma once

#include "engine/layout.hpp"
#include "solver/counter.hpp"

namespace sweeper::solver {

// A one-life game on a fixed layout, in which safe moves cost only what they change.
class Playout {
public:
    // The layout must fit the position and outlive the game.
    Playout(const Layout& layout, Position position)
        : layout_(layout), position_(std::move(position)), knowledge_(position_) {}

    const Position& position() const { return position_; }

    // Returns false on a mine.
    bool open(int index);

    // Opens safe cells until none can be proven. Returns whether that wins the game.
    bool open_all_proven(Counter& counter);

private:
    void open_safe(int site);

    const Layout& layout_;
    Position position_;
    Knowledge knowledge_;
};

}  // namespace sweeper::solver
