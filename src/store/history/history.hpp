#pragma once

#include "store/history/history_file.hpp"

namespace sweeper::store {

// The games that have ended. Only a write or a salvage creates the file. Failures throw Error,
// naming it.
class History {
public:
    explicit History(const platform::Path& data_folder, HistoryUse use = {})
        : file_(data_folder, std::move(use)) {}

    // A token that is there already adds nothing, but replaces the game if that was abandoned.
    GameId add(const EndedGame& game);

    // The same, with the games of its rule set, whose reading may be what finds damage.
    struct Added {
        GameId id = 0;
        HistoryIndex index;
    };
    Added add_and_index(const EndedGame& game);

    // Returns how many were new.
    int import_games(std::span<const EndedGame> games);

    // For a game that is played on after all.
    void forget_abandoned(Token token);

    // Brings back the games of files that were set aside.
    void salvage() { file_.salvage(); }
    // Does what any use does about such files, and nothing else.
    void require_salvaged();

    HistoryIndex index();
    GameList games();
    formats::Replay replay(GameId game);

private:
    HistoryFile file_;
};

}  // namespace sweeper::store
