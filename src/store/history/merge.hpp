#pragma once

#include <span>

#include "store/history/history_rows.hpp"

namespace sweeper::store {

enum class Ids : std::uint8_t { new_ones, kept_if_free };

// Adds the games that the history lacks, and returns how many those were. A game that was left
// gives way to its end, and an imported one to the game as it was played. The caller holds a
// transaction.
int merge_games(const Database& history, std::span<GameCopy> games, Ids ids);

}  // namespace sweeper::store
