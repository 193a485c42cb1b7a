#pragma once

#include <optional>

#include "play/event.hpp"

namespace sweeper::play {

// What a button event asks for.
struct Gesture {
    Action action;
    bool takes_back_right = false;  // the right press that began this chord was no right click
    bool may_begin_chord = false;   // this is such a press
};

// The buttons as the competitive clients read them: marks on press, opens and chords on release.
class Mouse {
public:
    // What releasing now would do, which decides the cells that are drawn sunk.
    std::optional<Action> armed() const;

    // `can_mark` says whether a right click would change the cell under the pointer.
    std::optional<Gesture> feed(EventKind kind, bool can_mark);

private:
    enum class Buttons : std::uint8_t { idle, left, right, right_empty, both, both_empty, spent };

    bool both_held() const { return buttons_ == Buttons::both || buttons_ == Buttons::both_empty; }
    Gesture fire_chord(Buttons next);
    void press_left();
    std::optional<Gesture> release_left();
    std::optional<Gesture> press_right(bool can_mark);
    std::optional<Gesture> release_right();

    Buttons buttons_ = Buttons::idle;
    bool middle_held_ = false;
    bool shifted_ = false;
};

}  // namespace sweeper::play
