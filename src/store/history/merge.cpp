#include "store/history/merge.hpp"

namespace sweeper::store {

int merge_games(const Database& history, std::span<GameCopy> games, Ids ids) {
    Statement drop_lesser = history.prepare(
        "DELETE FROM games WHERE (token = ?1 AND outcome = ?2 AND (?3 != ?2 OR time_ms < ?4)) "
        "OR (fingerprint = ?5 AND token IS NULL AND ?1 IS NOT NULL)");
    Statement known = history.prepare(
        "SELECT 1 FROM games WHERE token = ?1 OR (fingerprint = ?2 AND ?1 IS NULL)");
    Statement taken = history.prepare("SELECT 1 FROM games WHERE id = ?");
    RowWriter writer(history);

    int added = 0;
    for (GameCopy& copy : games) {
        Row& game = copy.game;
        const std::optional<std::int64_t> token = integer_in(game[token_column]);
        const std::optional<std::int64_t> fingerprint = integer_in(game[fingerprint_column]);
        drop_lesser.again()
            .bind(token, Outcome::abandoned, integer_in(game[outcome_column]),
                  integer_in(game[time_column]), fingerprint)
            .step();
        if (known.again().bind(token, fingerprint).step()) continue;
        if (ids == Ids::new_ones || taken.again().bind(integer_in(game[id_column])).step())
            game[id_column] = {};
        writer.add(copy);
        ++added;
    }
    return added;
}

}  // namespace sweeper::store
