#include "store/history/schema.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/bytes.hpp"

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

// The later rules. SQLite cannot widen a constraint, so the table is made anew; its games go
// without it until the transaction ends. One column gets another name, so that an earlier program
// that is still running cannot take a new rule set for its own. Its games then wait in journals.
constexpr const char* grids_and_grades = R"(
PRAGMA defer_foreign_keys = ON;
CREATE TABLE earlier_rule_sets AS SELECT * FROM rule_sets;
DROP TABLE rule_sets;
CREATE TABLE rule_sets (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    lives INTEGER NOT NULL, damage INTEGER NOT NULL, mode TEXT NOT NULL,
    first_click TEXT NOT NULL, win_by_flags INTEGER NOT NULL, is_ranked INTEGER NOT NULL,
    grid TEXT NOT NULL DEFAULT 'square', shape TEXT NOT NULL DEFAULT 'full',
    silent INTEGER NOT NULL DEFAULT 0, difficulty TEXT NOT NULL DEFAULT 'any',
    UNIQUE (width, height, mines, lives, damage, mode, first_click, win_by_flags, is_ranked,
            grid, shape, silent, difficulty));
INSERT INTO rule_sets
    (id, width, height, mines, lives, damage, mode, first_click, win_by_flags, is_ranked)
    SELECT id, width, height, mines, lives, damage, mode, first_click, win_by_flags, ranked
    FROM earlier_rule_sets;
DROP TABLE earlier_rule_sets;
)";

constexpr std::array<const char*, 2> history_steps{first_tables, grids_and_grades};

bool differ_by_one_bit(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin());
    return in_a != a.end() && std::has_single_bit(static_cast<unsigned char>(*in_a ^ *in_b)) &&
           std::equal(in_a + 1, a.end(), in_b + 1);
}

}  // namespace

Migrations history_migrations() {
    return history_steps;
}

bool has_later_rules(const Database& database) {
    return database.ask(
               "SELECT count(*) FROM pragma_table_info('rule_sets') WHERE name = 'is_ranked'") > 0;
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
    if (version > 0) return std::min(version, static_cast<int>(steps.size()));
    if (query.integer() == 0) return 0;

    // A copy made with SQLite's .dump has the tables and no version.
    if (database.has_table("rule_sets")) return has_later_rules(database) ? 2 : 1;
    throw Error({"history.foreign"});
}

// The offsets are those of https://www.sqlite.org/fileformat2.html.
void require_sound_header(const Database& database, Migrations steps) {
    const std::string header = database.header();
    const std::uint32_t write_version = number_at(header, 18, 1);
    const std::uint32_t schema_format = number_at(header, 44, 4);
    const std::uint32_t version = number_at(header, 60, 4);
    const std::uint32_t low_byte = version & 0xFF;
    const bool unlikely_version =
        std::has_single_bit(version - low_byte) && low_byte <= steps.size();
    if (write_version > 2 || schema_format > 4 || unlikely_version) throw DamagedDatabase();
}

void require_sound_definitions(const Database& database, Migrations steps) {
    for (Statement table = database.prepare("SELECT sql FROM sqlite_master"); table.step();) {
        const std::string stored = table.bytes();
        for (const std::string_view step : steps) {
            for (std::size_t at = 0; (at = step.find("CREATE", at)) != std::string::npos; ++at) {
                if (differ_by_one_bit(stored, step.substr(at, stored.size())))
                    throw DamagedDatabase();
            }
        }
    }
}

void migrate(const Database& database, Migrations steps) {
    if (known_version(database, steps) == static_cast<int>(steps.size())) return;
    // A table that is made anew would keep its damage, and lose the index that could mend it.
    if (database.has_table("rule_sets") && !database.is_sound("rule_sets")) throw DamagedDatabase();
    const Transaction transaction(database);
    for (const char* step : steps.subspan(known_version(database, steps))) database.execute(step);
    // A pragma takes no parameters.
    database.execute(("PRAGMA user_version = " + std::to_string(steps.size())).c_str());
    transaction.commit();
}

}  // namespace sweeper::store
