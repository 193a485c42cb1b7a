#include "play/clicks.hpp"

#include <utility>

namespace sweeper::play {

void ClickCounter::count(Gesture gesture, bool on_board, const MoveResult& result,
                         const Board& board) {
    if (gesture.takes_back_right && std::exchange(right_can_be_taken_back_, false)) --all_.right;
    if (gesture.may_begin_chord) right_can_be_taken_back_ = true;
    switch (gesture.action) {
    case Action::open:
        ++all_.left;
        if (result.opened > 0) ++effective_.left;
        break;
    case Action::mark:
        ++all_.right;
        if (result.accepted() && board.cells[result.changed.front()] == Cell::flag) {
            note_flag(result.changed.front(), board);
        }
        break;
    case Action::chord:
        if (on_board) ++all_.chords;
        if (result.accepted()) ++effective_.chords;
        break;
    }
    flags_ -= result.flags_cleared;
    // A win flags the remaining mines by itself, unless it was the last flag that won.
    if (board.state != State::won || gesture.action == Action::mark) flags_ = board.flags;
    // Before the first opening, clicks count only while a flag stands.
    if (board.state == State::ready && board.flags == 0) wipe();
}

void ClickCounter::note_flag(int index, const Board& board) {
    was_flagged_.resize(board.cells.size());
    if (!was_flagged_[index]) ever_flagged_.push_back(index);
    was_flagged_[index] = true;
}

void ClickCounter::wipe() {
    for (const int index : ever_flagged_) was_flagged_[index] = false;
    ever_flagged_.clear();
    all_ = effective_ = {};
    flags_ = 0;
    right_can_be_taken_back_ = false;
}

ClickCounts ClickCounter::effective(const Layout& layout) const {
    ClickCounts counts = effective_;
    for (const int index : ever_flagged_) counts.right += layout.is_mine(index) ? 1 : 0;
    return counts;
}

}  // namespace sweeper::play
