#pragma once

#include "formats/community/fairness.hpp"
#include "formats/native/replay.hpp"

// Several formats have no signature, so a file name's extension chooses, in any case.
namespace sweeper::formats {

// .msreplay, .avf, .rmv, .evf, .mvf or .rawvf
bool is_replay_extension(std::string_view extension);

// .mbf or .abf
bool is_mbf_extension(std::string_view extension);

// The rest throw Error.

void require_replay_extension(std::string_view extension);
Replay read_replay(std::string_view extension, std::string_view bytes);

// Writes .msreplay, .evf or .rawvf, or the mines alone as .mbf or .abf. A game that the format
// cannot hold is refused with the reason.
std::string write_replay(std::string_view extension, const Replay& replay, Fairness fairness);

// The mines as they last lay.
Layout final_layout(const play::Recording& recording);

}  // namespace sweeper::formats
