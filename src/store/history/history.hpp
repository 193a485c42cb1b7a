#pragma once

#include <functional>
#include <span>

#include "store/history/history_index.hpp"
#include "store/history/sqlite.hpp"

namespace sweeper::store {

// The games that have ended, in history.db. Any number of processes may use it at once. It is
// opened on first use, and only a write creates it. Failures throw Error, naming the file.
class History {
public:
    // Given `on_set_aside`, a damaged database is renamed and a new one begun; it is told the new
    // name. Otherwise damage is an error like any other.
    using SetAside = std::function<void(const Message&)>;
    explicit History(const platform::Path& data_folder, SetAside on_set_aside = {});

    // A token that is there already adds nothing, but replaces the game if that was abandoned.
    GameId add(const EndedGame& game);

    // Returns how many were new.
    int import_games(std::span<const EndedGame> games);

    // For a game that is played on after all.
    void forget_abandoned(Token token);

    // Of all games, or of those with one rule set.
    HistoryIndex index(const std::optional<RuleSet>& only = {});

    // In the order of their ids.
    void for_each_game(const std::function<void(const GameRecord&)>& visit);

    formats::Replay replay(GameId game);

private:
    enum class Need : std::uint8_t { read, write };
    using Task = std::function<void(const Database&)>;

    // Skips reading where there is no database yet.
    void use(Need need, const Task& work);
    void attempt(Need need, const Task& work);
    const Database* open(Need need);
    void set_damaged_aside();

    platform::Path path_;
    SetAside on_set_aside_;
    std::optional<Database> database_;
    bool ready_ = false;  // database_ is of this version and can be written
};

}  // namespace sweeper::store
