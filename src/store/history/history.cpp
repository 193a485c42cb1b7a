#include "store/history/history.hpp"

#include "formats/native/msreplay.hpp"

namespace sweeper::store {
namespace {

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

History::Added History::add_and_index(const EndedGame& game) {
    Added added;
    file_.write([&](const Database& database) {
        added.id = add_once(database, game);
        added.index = read_index(database, game.record.rule_set);
    });
    return added;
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
            writer.add(game);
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

HistoryIndex History::index() {
    HistoryIndex index;
    file_.read([&](const Database& database) { index = read_index(database, std::nullopt); });
    return index;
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
