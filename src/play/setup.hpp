#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::play {

constexpr int max_cell_size = 1 << 16;

// Replays hold the numbers of these two enumerations.

// Where a round's mines come from. Restarting keeps a chosen seed or board.
enum class Source : std::uint8_t {
    fresh_seed = 0,
    chosen_seed = 1,
    chosen_board = 2,
    daily = 3,
    imported = 4,
    puzzle = 5,
};

// Why a round is only practice.
enum class Practice : std::uint8_t { none = 0, undo = 1, from_replay = 2 };

// All that is settled before a round's first input.
struct Setup {
    Rules rules;
    Seed seed = 0;
    Source source = Source::fresh_seed;
    std::optional<Layout> layout;  // mines that lie there whatever the first click
    std::optional<Point> start;    // a cell to mark as the place to begin
    bool retry = false;
    bool left_chords = false;  // a plain left click on a number chords
    int cell_size = 16;        // of the events' positions
    Practice practice = Practice::none;
    bool floods_clear_flags = false;  // only in games from a program with that rule

    // Only a puzzle has these two.
    std::string puzzle;      // its id
    std::vector<int> given;  // safe cells that are open from the start, in rising order

    friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace sweeper::play
