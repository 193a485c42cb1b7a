#pragma once

#include "base/message.hpp"
#include "engine/board.hpp"
#include "formats/native/replay.hpp"

namespace sweeper::formats {

// Why the game as played here may not be the one that the file meant: lines that were skipped, and
// a stated result that playing does not give.
std::vector<Message> warnings_about(const Replay& replay);

// The same for a caller that has played it already.
std::vector<Message> warnings_about(const Replay& replay, State played);

}  // namespace sweeper::formats
