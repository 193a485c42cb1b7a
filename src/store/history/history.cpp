#include "store/history/history.hpp"

#include <algorithm>

#include "formats/native/msreplay.hpp"
#include "store/history/examined_imports.hpp"
#include "store/history/schema.hpp"

namespace sweeper::store {
namespace {

// A window that saves meanwhile waits for only one batch.
constexpr std::size_t games_per_merge = 500;

float share_of(std::int64_t done, std::int64_t all) {
    return static_cast<float>(done) / static_cast<float>(std::max<std::int64_t>(1, all));
}

// Trouble with another database, which HistoryFile must not take for the history's own.
struct OtherFailure : std::exception, std::nested_exception {};

void delete_abandoned(const Database& database, const std::optional<Token>& token) {
    database.prepare("DELETE FROM games WHERE token = ? AND outcome = ?")
        .bind(token, Outcome::abandoned)
        .step();
}

GameId add_once(const Database& database, const EndedGame& game) {
    const Transaction transaction(database);
    delete_abandoned(database, game.token);
    Statement known = database.prepare("SELECT id FROM games WHERE token = ?");
    const GameId id =
        known.bind(game.token).step() ? known.integer() : RowWriter(database).add(game);
    transaction.commit();
    return id;
}

}  // namespace

GameId History::add(const EndedGame& game) {
    GameId id = 0;
    file_.write([&](const Database& database) { id = add_once(database, game); });
    return id;
}

int History::import_games(std::span<const EndedGame> games) {
    int added = 0;
    if (games.empty()) return added;
    file_.write([&](const Database& database) {
        added = 0;
        const Transaction transaction(database);
        RowWriter writer(database);
        Statement known = database.prepare("SELECT 1 FROM games WHERE fingerprint = ?");
        for (const EndedGame& game : games) {
            if (known.again().bind(game.fingerprint).step()) continue;
            const GameId id = writer.add(game);
            if (game.record.outcome == Outcome::won) note_examination(database, id, game.advantage);
            ++added;
        }
        transaction.commit();
    });
    return added;
}

void History::forget_abandoned(Token token) {
    if (!file_.exists()) return;
    file_.write([&](const Database& database) {
        // Most games were never stored, and deleting would need the lock all the same.
        const bool stored =
            database.prepare("SELECT 1 FROM games WHERE token = ?").bind(token).step();
        if (stored) delete_abandoned(database, token);
    });
}

void History::require_salvaged() {
    if (file_.has_games_to_salvage()) file_.write([](const Database&) {});
}

History::Merged History::merge_from(const Database& source, Ids ids, Progress& progress) {
    const std::int64_t all = source.ask("SELECT count(*) FROM games");
    Merged merged;
    CopyReader reader(source);
    for (std::optional<GameCopy> next = reader.next(); next && !progress.cancelled;) {
        std::vector<GameCopy> batch;
        for (; next && batch.size() < games_per_merge; next = reader.next())
            batch.push_back(std::move(*next));
        int added = 0;
        file_.write([&](const Database& database) {
            const Transaction transaction(database);
            added = merge_games(database, batch, ids);
            transaction.commit();
        });
        merged.added += added;
        merged.duplicates += static_cast<int>(batch.size()) - added;
        progress.done = share_of(merged.added + merged.duplicates, all);
    }
    return merged;
}

int History::copy_to(const Database& target, Progress& progress) {
    const Transaction transaction(target);
    int copied = 0;
    const auto on_target = [](const auto& work) {
        try {
            work();
        } catch (const Error&) {
            throw OtherFailure();
        }
    };
    try {
        file_.read([&](const Database& database) {
            on_target([&] { target.execute("DELETE FROM replays; DELETE FROM games"); });
            // This stays under way, so that the reader sees the same moment.
            Statement count = database.prepare("SELECT count(*) FROM games");
            count.step();
            const std::int64_t all = count.integer();
            CopyReader reader(database);
            RowWriter writer(target);
            for (copied = 0; const std::optional<GameCopy> copy = reader.next();) {
                if (progress.cancelled) return;
                on_target([&] { writer.add(*copy); });
                progress.done = share_of(++copied, all);
            }
            if (copied != all) throw DamagedDatabase();
        });
    } catch (const OtherFailure& failure) {
        failure.rethrow_nested();
    }
    transaction.commit();
    return copied;
}

Database History::remove(std::span<const GameId> games) {
    Database removed = Database::temporary();
    migrate(removed, history_migrations());
    file_.write([&](const Database& database) {
        const Transaction keeping(removed);
        removed.execute("DELETE FROM replays; DELETE FROM games");
        RowWriter writer(removed);
        const Transaction deleting(database);
        CopyReader reader(database);
        Statement deletion = database.prepare("DELETE FROM games WHERE id = ?");
        for (const GameId game : games) {
            reader.seek(game);
            const std::optional<GameCopy> copy = reader.next();
            if (!copy || integer_in(copy->game[id_column]) != game) continue;
            writer.add(*copy);
            deletion.again().bind(game).step();
        }
        keeping.commit();
        deleting.commit();
    });
    return removed;
}

HistoryIndex History::index(const std::optional<RuleSet>& only) {
    HistoryIndex index;
    file_.read([&](const Database& database) {
        index = read_index(database, only);
        apply_examinations(database, index);
    });
    if (retell_ != nullptr) examine_imports(index);
    return index;
}

void History::examine_imports(HistoryIndex& index) {
    std::vector<GameSummary*> wins;
    for (GameSummary& game : index.games) {
        if (game.no_best_time == NoBestTime::imported) wins.push_back(&game);
    }
    if (wins.empty()) return;

    file_.read([&](const Database& database) {
        Statement query = database.prepare("SELECT msreplay FROM replays WHERE game = ?");
        for (GameSummary* game : wins) {
            const std::string msreplay = query.again().bind(game->id).step() ? query.bytes() : "";
            try {
                game->no_best_time = retell_(msreplay).advantage;
            } catch (const Error&) {
                game->no_best_time = NoBestTime::restored;  // nothing vouches for it
            }
        }
    });
    try {
        file_.write([&](const Database& database) {
            const Transaction transaction(database);
            for (const GameSummary* game : wins)
                note_examination(database, game->id, game->no_best_time);
            transaction.commit();
        });
    } catch (const Error&) {
        // They are examined again the next time.
    }
}

std::vector<GameRecord> History::games_like(const GameRecord& game) {
    std::vector<GameRecord> games;
    file_.read([&](const Database& database) {
        games = read_games_like(database, game.rule_set.rules, game.metrics.board);
    });
    return games;
}

std::optional<Outcome> History::outcome_of(Token token) {
    std::optional<Outcome> outcome;
    file_.read([&](const Database& database) {
        Statement query = database.prepare("SELECT outcome FROM games WHERE token = ?");
        if (query.bind(token).step()) outcome = static_cast<Outcome>(query.integer());
    });
    return outcome;
}

GameList History::games() {
    GameList list;
    file_.read([&](const Database& database) { list = read_games(database); });
    return list;
}

formats::Replay History::replay(GameId game) {
    std::optional<std::string> bytes;
    file_.read([&](const Database& database) {
        Statement query = database.prepare("SELECT msreplay FROM replays WHERE game = ?");
        if (query.bind(game).step()) bytes = query.bytes();
        // A damaged key hides a row with no error.
        if (!bytes && !database.is_sound("replays")) throw DamagedDatabase();
    });
    if (!bytes) throw Error({"history.no_replay", {{"id", game}}});
    return formats::decode_replay(*bytes);
}

}  // namespace sweeper::store
