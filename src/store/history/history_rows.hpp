#pragma once

#include <functional>

#include "store/history/history_index.hpp"
#include "store/history/sqlite.hpp"

// Between games and the rows of the history. A value that cannot be throws DamagedDatabase.
namespace sweeper::store {

GameId insert_game(const Database& database, const EndedGame& game);

HistoryIndex read_index(const Database& database, const std::optional<RuleSet>& only);

void read_games(const Database& database, const std::function<void(const GameRecord&)>& visit);

}  // namespace sweeper::store
