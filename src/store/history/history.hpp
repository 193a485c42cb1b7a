#pragma once

#include "base/progress.hpp"
#include "store/history/history_file.hpp"
#include "store/history/merge.hpp"

namespace sweeper::store {

// The games that have ended. Only a write or a salvage creates the file. Failures throw Error,
// naming it.
class History {
public:
    explicit History(const platform::Path& data_folder, HistoryUse use = {})
        : retell_(use.retell), file_(data_folder, std::move(use)) {}

    // A token that is there already adds nothing, but replaces the game if that was abandoned.
    GameId add(const EndedGame& game);

    // Returns how many were new.
    int import_games(std::span<const EndedGame> games);

    // Adds the games of a database with the history's tables, without duplicates.
    struct Merged {
        int added = 0;
        int duplicates = 0;
    };
    Merged merge_from(const Database& source, Ids ids, Progress& progress);

    // Puts every game into empty tables like the history's, as of one moment, and returns how many
    // there are.
    int copy_to(const Database& target, Progress& progress);

    // Deletes the games, and returns them for merge_from().
    Database remove(std::span<const GameId> games);

    // For a game that is played on after all.
    void forget_abandoned(Token token);

    // Brings back the games of files that were set aside.
    void salvage() { file_.salvage(); }
    // Does what any use does about such files, and nothing else.
    void require_salvaged();

    // Imported wins that have not been examined yet are played through first, given `retell`.
    HistoryIndex index(const std::optional<RuleSet>& only = {});

    // Those that may have been played on the mines of this one, the latest first.
    std::vector<GameRecord> games_like(const GameRecord& game);

    // Nothing if no game has this token.
    std::optional<Outcome> outcome_of(Token token);
    GameList games();
    formats::Replay replay(GameId game);

private:
    void examine_imports(HistoryIndex& index);

    Retell retell_;
    HistoryFile file_;
};

}  // namespace sweeper::store
