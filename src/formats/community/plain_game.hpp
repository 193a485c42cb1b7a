#pragma once

#include <string_view>

#include "play/metrics.hpp"

// What the writers of other programs' formats share. Whatever refuses throws Error.
namespace sweeper::formats {

// How this program names itself in those files.
constexpr std::string_view own_program_name = "minesweeper";

// A game retold as those formats need it: one life, the final mines, no pauses, and only moves,
// presses and releases. It has the same figures and leaves the same cells open and flagged.
struct PlainGame {
    play::Recording recording;
    play::Metrics metrics;
    State outcome;
    Millis clock_start;  // the recording's time at the first opening
};

// `format` is named in the refusals. A format with question marks also gets their switch.
PlainGame retell(const play::Recording& recording, std::string_view format,
                 bool has_question_marks);

void require_byte_sides(Grid grid, std::string_view format);

}  // namespace sweeper::formats
