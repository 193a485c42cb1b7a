#pragma once

#include <cstdint>
#include <optional>

#include "base/duration.hpp"
#include "engine/move.hpp"
#include "play/notes.hpp"

namespace sweeper::play {

// Replays hold these numbers.
enum class EventKind : std::uint8_t {
    pointer_move = 0,
    left_down = 1,
    left_up = 2,
    right_down = 3,
    right_up = 4,
    middle_down = 5,
    middle_up = 6,
    let_go = 7,  // the buttons count as up and do nothing, as when the window loses the focus
    open = 8,    // this and the next two are whole moves, typed rather than clicked
    mark = 9,
    chord = 10,
    pause = 11,
    resume = 12,
    hint = 13,       // help was given
    restored = 14,   // the round was reopened: it is paused, and later times have a new origin
    both_down = 15,  // the second of left and right went down; EVF does not say which
    shift_left_down = 16,  // a left press whose release chords
    switch_question_marks = 17,
    assist = 18,     // the moves that follow were made by an assist
    set_aside = 19,  // a pause in which the player has turned to another board
    wipe_notes = 20,
    first_note = 21,  // from here on, one for each Note
};

constexpr int event_kinds = static_cast<int>(EventKind::first_note) + note_kinds;

constexpr EventKind event_kind_for(Note note) {
    return static_cast<EventKind>(static_cast<int>(EventKind::first_note) + static_cast<int>(note));
}

constexpr std::optional<Note> note_of(EventKind kind) {
    if (kind < EventKind::first_note) return std::nullopt;
    return static_cast<Note>(static_cast<int>(kind) - static_cast<int>(EventKind::first_note));
}

constexpr bool pauses(EventKind kind) {
    return kind == EventKind::pause || kind == EventKind::restored || kind == EventKind::set_aside;
}

// The kind of event that makes a whole move at once.
constexpr EventKind event_kind_for(Action action) {
    if (action == Action::open) return EventKind::open;
    return action == Action::mark ? EventKind::mark : EventKind::chord;
}

// Whether an event's position means anything.
constexpr bool has_position(EventKind kind) {
    return kind != EventKind::let_go && !pauses(kind) && kind != EventKind::resume &&
           kind != EventKind::hint && kind != EventKind::wipe_notes &&
           kind != EventKind::switch_question_marks && kind != EventKind::assist;
}

// A position from the board's top left corner, in units of which a cell has Setup::cell_size each
// way. Hexagons too count as squares here, laid like bricks.
struct Pointer {
    int x = 0;
    int y = 0;

    friend bool operator==(Pointer, Pointer) = default;
};

struct Event {
    Millis time = 0;  // from any origin
    EventKind kind = EventKind::pointer_move;
    Pointer at;

    friend bool operator==(const Event&, const Event&) = default;
};

// Or the hole.
constexpr std::optional<Point> cell_under(Pointer at, Grid grid, int cell_size) {
    // Division rounds toward zero, which would put a pointer just outside the board into it.
    if (at.y < 0) return std::nullopt;
    const int row = at.y / cell_size;
    const int left = grid.is_shifted(row) ? cell_size / 2 : 0;
    if (at.x < left) return std::nullopt;
    const Point cell{(at.x - left) / cell_size, row};
    return grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

// Between two positions on the board.
inline Pointer shortest_way(Pointer from, Pointer to, Grid grid, int cell_size) {
    const Point way = Grid{grid.width * cell_size, grid.height * cell_size, grid.kind}.way(
        {from.x, from.y}, {to.x, to.y});
    return {way.x, way.y};
}

constexpr Pointer corner_of(Point cell, Grid grid, int cell_size) {
    return {cell.x * cell_size + (grid.is_shifted(cell.y) ? cell_size / 2 : 0), cell.y * cell_size};
}

constexpr Pointer centre_of(Point cell, Grid grid, int cell_size) {
    const Pointer corner = corner_of(cell, grid, cell_size);
    return {corner.x + cell_size / 2, corner.y + cell_size / 2};
}

}  // namespace sweeper::play
