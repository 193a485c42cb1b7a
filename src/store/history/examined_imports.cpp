#include "store/history/examined_imports.hpp"

#include "store/history/history_rows.hpp"

namespace sweeper::store {

void note_examination(const Database& database, GameId game, std::optional<NoBestTime> advantage) {
    database.execute(
        "CREATE TABLE IF NOT EXISTS examined_imports (game INTEGER PRIMARY KEY, advantage TEXT)");
    database.prepare("INSERT OR REPLACE INTO examined_imports (game, advantage) VALUES (?, ?)")
        .bind(game, advantage ? name_of(*advantage) : std::string_view())
        .step();
}

void forget_examinations(const Database& database) {
    if (database.has_table("examined_imports")) database.execute("DELETE FROM examined_imports");
}

void apply_examinations(const Database& database, HistoryIndex& index) {
    if (!database.has_table("examined_imports")) return;
    Statement row = database.prepare("SELECT game, advantage FROM examined_imports ORDER BY game");
    for (auto game = index.games.begin(); game != index.games.end() && row.step();) {
        const GameId id = row.integer();
        while (game != index.games.end() && game->id < id) ++game;
        if (game != index.games.end() && game->id == id &&
            game->no_best_time == NoBestTime::imported)
            game->no_best_time = reason_named(row.view());
    }
}

}  // namespace sweeper::store
