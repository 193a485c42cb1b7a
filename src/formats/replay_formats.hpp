#pragma once

#include "formats/community/fairness.hpp"
#include "formats/native/replay.hpp"

// Several formats have no signature, so a file name's extension, in any case, says which to try
// first.
namespace sweeper::formats {

constexpr int replay_limit_mib = 32;

// .msreplay, .avf, .rmv, .evf, .evfs, .mvf or .rawvf
bool is_replay_extension(std::string_view extension);

// .mbf or .abf
bool is_mbf_extension(std::string_view extension);

// The name of the format that the content has, such as "RMV"; empty if it is no replay.
std::string_view recognise_replay(std::string_view bytes);

// Whether the file is for split_evfs() rather than read_replay().
bool is_replay_set(std::string_view extension, std::string_view bytes);

// The rest throw Error.

// Whatever the extension.
Replay read_replay(std::string_view extension, std::string_view bytes);

// Writes .msreplay, .evf or .rawvf, or the mines alone as .mbf or .abf. A game that the format
// cannot hold is refused with the reason.
std::string write_replay(std::string_view extension, const Replay& replay, Fairness fairness);

// The mines as they last lay.
Layout final_layout(const play::Recording& recording);

}  // namespace sweeper::formats
