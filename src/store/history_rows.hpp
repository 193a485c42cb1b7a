#pragma once

#include <functional>

#include "store/catalogue.hpp"
#include "store/sqlite.hpp"

// Between games and the rows of the history. A value that cannot be throws DamagedDatabase.
namespace sweeper::store {

GameId insert_game(const Database& database, const EndedGame& game);

Catalogue read_catalogue(const Database& database, const std::optional<RuleSet>& only);

void read_games(const Database& database, const std::function<void(const GameRecord&)>& visit);

}  // namespace sweeper::store
