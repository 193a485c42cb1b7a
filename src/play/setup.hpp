#pragma once

#include <optional>

#include "engine/layout.hpp"
#include "engine/random.hpp"
#include "engine/rules.hpp"

namespace sweeper::play {

constexpr int max_cell_size = 1 << 16;

// Where a round's mines come from. Restarting keeps a chosen seed or board.
enum class Source : std::uint8_t { fresh_seed, chosen_seed, chosen_board, daily, imported };

// Why a round is only practice.
enum class Practice : std::uint8_t { none, undo, from_replay };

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

    friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace sweeper::play
