#pragma once

#include <string_view>

#include "base/bytes.hpp"
#include "formats/native/replay.hpp"

// The project's own replay format, which holds every game. docs/replays.md has the layout.
namespace sweeper::formats {

constexpr std::string_view msreplay_signature = "\x89MSR";

std::string encode_replay(const Replay& replay);

// What comes back can be played by play::Round. Throws Error.
Replay decode_replay(std::string_view bytes);

// For saving a game piece by piece: its events from the one at `from` on, with their rulings.
std::string encode_continuation(const play::Recording& recording, std::size_t from);

// These two throw Error. Only a recording that has passed the second can be played.
void decode_continuation(ByteReader& in, play::Recording& recording);
void require_rulings_fit(const play::Recording& recording);

}  // namespace sweeper::formats
