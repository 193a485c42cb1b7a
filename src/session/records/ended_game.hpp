#pragma once

#include "platform/files.hpp"
#include "store/history/game_record.hpp"

// A replay on its way to the history or to a file. Each plays it through, and may throw Error.
namespace sweeper::session {

// A replay that stops before the game's end counts as abandoned. One that never opens a cell is
// refused.
store::EndedGame own_game(const formats::Replay& replay, store::Token token);
store::EndedGame imported_game(const formats::Replay& replay);

// With which a damaged history can be salvaged.
store::EndedGame retell_game(std::string_view msreplay);

// In the format of the path's extension.
void export_replay(const platform::Path& path, const formats::Replay& replay);

}  // namespace sweeper::session
