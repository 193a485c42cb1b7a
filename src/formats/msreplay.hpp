#pragma once

#include <string_view>

#include "formats/replay.hpp"

// The project's own replay format, which holds every game. docs/replays.md has the layout.
namespace sweeper::formats {

constexpr std::string_view msreplay_signature = "\x89MSR";

std::string encode_replay(const Replay& replay);

// What comes back can be played by play::Round. Throws text::Error.
Replay decode_replay(std::string_view bytes);

}  // namespace sweeper::formats
