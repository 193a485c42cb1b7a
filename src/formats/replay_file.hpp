#pragma once

#include "formats/replay.hpp"
#include "platform/files.hpp"

// Replays as files. Several formats have no signature, so the extension chooses, in any case.
namespace sweeper::formats {

constexpr int replay_limit_mib = 32;

// .msreplay, .avf, .rmv, .evf, .mvf or .rawvf
bool is_replay_name(const platform::Path& path);

// .mbf or .abf
bool is_mbf_name(const platform::Path& path);

// These two throw text::Error, naming the file.
Replay load_replay(const platform::Path& path);

// Writes .msreplay, .evf or .rawvf, or the mines alone as .mbf or .abf. A game that the format
// cannot hold is refused with the reason, and no file is touched.
void save_replay(const platform::Path& path, const Replay& replay);

// The mines as they last lay. Throws text::Error if they were never laid.
Layout final_layout(const play::Recording& recording);

}  // namespace sweeper::formats
