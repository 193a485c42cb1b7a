#pragma once

#include "store/history/history_index.hpp"
#include "store/history/sqlite.hpp"

// An imported game's row says only that it was imported. Whether such a win was fairly played is in
// its replay, and is kept in a table that is no step of the schema, as it can be made again.
namespace sweeper::store {

// The caller holds a transaction.
void note_examination(const Database& database, GameId game, std::optional<NoBestTime> advantage);
void forget_examinations(const Database& database);

// Gives each imported win that has been examined its advantage, in place of NoBestTime::imported.
void apply_examinations(const Database& database, HistoryIndex& index);

}  // namespace sweeper::store
