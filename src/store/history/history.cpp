#include "store/history/history.hpp"

#include "formats/native/msreplay.hpp"
#include "store/history/history_rows.hpp"
#include "store/history/schema.hpp"

namespace sweeper::store {
namespace {

platform::Path with_suffix(platform::Path path, const char* suffix) {
    return path += suffix;
}

void delete_abandoned(const Database& database, const std::optional<Token>& token) {
    database.prepare("DELETE FROM games WHERE token = ? AND outcome = ?")
        .bind(token, Outcome::abandoned)
        .step();
}

}  // namespace

History::History(const platform::Path& data_folder, SetAside on_set_aside)
    : path_(data_folder / "history.db"), on_set_aside_(std::move(on_set_aside)) {}

const Database* History::open(Need need) {
    if (ready_ && database_ && !database_->has_moved()) return &*database_;
    ready_ = false;
    database_.reset();
    if (need == Need::read && !platform::is_present(path_)) return nullptr;
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    if (error) throw Error({"history.unusable", {{"reason", error.message()}}});

    const Migrations steps = history_migrations();
    try {
        const Database& database = database_.emplace(path_, Database::Access::write);
        known_version(database, steps);
        database.use_write_ahead_log();
        database.execute(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -512");
        migrate(database, steps);
        database.write_on_close(true);
        ready_ = true;
        return &database;
    } catch (const DamagedDatabase&) {
        throw;
    } catch (const Error&) {
        if (need == Need::write) throw;
        // Even reading needs a file for the locks, which a full or read-only disk cannot give.
        const Database& frozen = database_.emplace(path_, Database::Access::frozen);
        const auto log_size = std::filesystem::file_size(with_suffix(path_, "-wal"), error);
        const bool whole = error || log_size == 0;
        if (!whole || known_version(frozen, steps) != std::ssize(steps)) throw;
        return &frozen;
    }
}

void History::set_damaged_aside() {
    // Another process may have found the damage first.
    const bool done = database_ && database_->has_moved();
    database_.reset();
    if (done) return;
    const platform::Path aside = platform::set_aside(path_);
    for (const char* suffix : {"-wal", "-shm"}) {
        std::error_code ignored;
        std::filesystem::rename(with_suffix(path_, suffix), with_suffix(aside, suffix), ignored);
    }
    on_set_aside_({"history.set_aside", {{"file", platform::to_utf8(aside.filename())}}});
}

void History::attempt(Need need, const Task& work) {
    try {
        if (const Database* database = open(need)) work(*database);
    } catch (const DamagedDatabase&) {
        if (database_) database_->write_on_close(false);
        ready_ = false;
        throw;
    }
}

void History::use(Need need, const Task& work) {
    try {
        try {
            attempt(need, work);
        } catch (const DamagedDatabase&) {
            if (!on_set_aside_) throw;
            set_damaged_aside();
            attempt(need, work);
        }
    } catch (const Error& error) {
        throw error.in_file(platform::to_utf8(path_));
    }
}

GameId History::add(const EndedGame& game) {
    GameId id = 0;
    use(Need::write, [&](const Database& database) {
        const Transaction transaction(database);
        delete_abandoned(database, game.token);
        Statement known = database.prepare("SELECT id FROM games WHERE token = ?");
        id = known.bind(game.token).step() ? known.integer() : insert_game(database, game);
        transaction.commit();
    });
    return id;
}

int History::import_games(std::span<const EndedGame> games) {
    int added = 0;
    if (games.empty()) return added;
    use(Need::write, [&](const Database& database) {
        added = 0;
        const Transaction transaction(database);
        for (const EndedGame& game : games) {
            Statement known = database.prepare("SELECT 1 FROM games WHERE fingerprint = ?");
            if (known.bind(game.fingerprint).step()) continue;
            insert_game(database, game);
            ++added;
        }
        transaction.commit();
    });
    return added;
}

void History::forget_abandoned(Token token) {
    use(Need::read, [&](const Database& database) { delete_abandoned(database, token); });
}

HistoryIndex History::index(const std::optional<RuleSet>& only) {
    HistoryIndex index;
    use(Need::read, [&](const Database& database) { index = read_index(database, only); });
    return index;
}

void History::for_each_game(const std::function<void(const GameRecord&)>& visit) {
    use(Need::read, [&](const Database& database) { read_games(database, visit); });
}

formats::Replay History::replay(GameId game) {
    std::optional<std::string> bytes;
    use(Need::read, [&](const Database& database) {
        Statement query = database.prepare("SELECT msreplay FROM replays WHERE game = ?");
        if (query.bind(game).step()) bytes = query.bytes();
    });
    if (!bytes) throw Error({"history.no_such_game", {{"id", game}}});
    return formats::decode_replay(*bytes);
}

}  // namespace sweeper::store
