#include "store/history/schema.hpp"

#include <algorithm>
#include <array>

namespace sweeper::store {
namespace {

// The replays have a table of their own, so that a scan of the games reads few pages.
constexpr const char* first_tables = R"(
CREATE TABLE rule_sets (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    lives INTEGER NOT NULL, damage INTEGER NOT NULL, mode TEXT NOT NULL,
    first_click TEXT NOT NULL, win_by_flags INTEGER NOT NULL, ranked INTEGER NOT NULL,
    UNIQUE (width, height, mines, lives, damage, mode, first_click, win_by_flags, ranked));
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    rule_set INTEGER NOT NULL REFERENCES rule_sets,
    origin INTEGER NOT NULL, outcome INTEGER NOT NULL, unranked TEXT, started INTEGER,
    time_ms INTEGER NOT NULL, bbbv INTEGER NOT NULL, bbbv_solved INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL, right_clicks INTEGER NOT NULL, chords INTEGER NOT NULL,
    effective_right INTEGER NOT NULL, effective_left INTEGER NOT NULL,
    effective_chords INTEGER NOT NULL, openings INTEGER NOT NULL, islands INTEGER NOT NULL,
    zini INTEGER, flags INTEGER NOT NULL, path REAL NOT NULL, lives_left INTEGER NOT NULL,
    player TEXT NOT NULL, fingerprint INTEGER NOT NULL, token INTEGER UNIQUE);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE TABLE replays (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    msreplay BLOB NOT NULL);
)";

constexpr std::array<const char*, 1> history_steps{first_tables};

}  // namespace

Migrations history_migrations() {
    return history_steps;
}

int known_version(const Database& database, Migrations steps) {
    // This comes first because it reads no tables, which a newer SQLite may have written.
    if (database.ask("PRAGMA user_version") > static_cast<int>(steps.size())) {
        throw Error({"history.newer"});
    }
    // One statement, as another process may be making the tables just now.
    Statement query = database.prepare(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    query.step();
    const int version = query.small_integer();
    if (version < 0 || (version == 0 && query.integer() > 0)) throw DamagedDatabase();
    return std::min(version, static_cast<int>(steps.size()));
}

void migrate(const Database& database, Migrations steps) {
    if (known_version(database, steps) == static_cast<int>(steps.size())) return;
    const Transaction transaction(database);
    for (const char* step : steps.subspan(known_version(database, steps))) database.execute(step);
    // A pragma takes no parameters.
    database.execute(("PRAGMA user_version = " + std::to_string(steps.size())).c_str());
    transaction.commit();
}

}  // namespace sweeper::store
