#pragma once

#include <cstdint>
#include <optional>

#include "engine/move.hpp"

namespace sweeper::play {

using Millis = std::int64_t;

enum class Input : std::uint8_t {
    pointer_move,
    left_down,
    left_up,
    right_down,
    right_up,
    middle_down,
    middle_up,
    let_go,  // the buttons count as up and do nothing, as when the window loses the focus
    open,    // this and the next two are whole moves, typed rather than clicked
    mark,
    chord,
    pause,
    resume,
    hint,             // help was given
    restored,         // the round was reopened: it is paused, and later times have a new origin
    both_down,        // the second of left and right went down; EVF does not say which
    shift_left_down,  // a left press whose release chords
    switch_question_marks,
    assist,  // the moves that follow were made by an assist
};

// Saved files hold the numbers of the inputs, so a new one goes at the end.
constexpr int input_kinds = static_cast<int>(Input::assist) + 1;

// The input that makes a whole move at once.
constexpr Input input_for(Action action) {
    if (action == Action::open) return Input::open;
    return action == Action::mark ? Input::mark : Input::chord;
}

// Whether an event's position means anything.
constexpr bool has_position(Input input) {
    return input != Input::let_go && input != Input::pause && input != Input::resume &&
           input != Input::hint && input != Input::restored &&
           input != Input::switch_question_marks && input != Input::assist;
}

// A position from the board's top left corner, in units of which a cell has Setup::cell_size.
struct Pointer {
    int x = 0;
    int y = 0;

    friend bool operator==(Pointer, Pointer) = default;
};

struct Event {
    Millis time = 0;  // from any origin
    Input input = Input::pointer_move;
    Pointer at;

    friend bool operator==(const Event&, const Event&) = default;
};

constexpr std::optional<Point> cell_under(Pointer at, Grid grid, int cell_size) {
    // Division rounds toward zero, which would put a pointer just outside the board into it.
    if (at.x < 0 || at.y < 0) return std::nullopt;
    const Point cell{at.x / cell_size, at.y / cell_size};
    return grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

constexpr Pointer centre_of(Point cell, int cell_size) {
    return {cell.x * cell_size + cell_size / 2, cell.y * cell_size + cell_size / 2};
}

}  // namespace sweeper::play
