#pragma once

#include <vector>

#include "engine/board.hpp"
#include "engine/layout.hpp"
#include "play/mouse.hpp"

namespace sweeper::play {

struct ClickCounts {
    int left = 0;
    int right = 0;
    int chords = 0;

    friend bool operator==(ClickCounts, ClickCounts) = default;

    int total() const { return left + right + chords; }
};

// Counts clicks the way the competitive clients do.
class ClickCounter {
public:
    // `board` is the board after the gesture.
    void count(Gesture gesture, bool on_board, const MoveResult& result, const Board& board);

    ClickCounts all() const { return all_; }
    int flags() const { return flags_; }

    // A right click is effective when it first flags a real mine, so this takes the layout.
    ClickCounts effective(const Layout& layout) const;

private:
    void note_flag(int index, const Board& board);
    void wipe();

    ClickCounts all_;
    ClickCounts effective_;
    int flags_ = 0;
    bool right_can_be_taken_back_ = false;  // not once the counts have been wiped
    std::vector<int> ever_flagged_;
    std::vector<bool> was_flagged_;  // the same by cell, once there is one
};

}  // namespace sweeper::play
