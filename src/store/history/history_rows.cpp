#include "store/history/history_rows.hpp"

#include <algorithm>
#include <utility>

#include "base/text/scan.hpp"
#include "store/history/schema.hpp"

namespace sweeper::store {
namespace {

struct UnknownValue : std::exception {};

std::int64_t in_range(std::int64_t value, std::int64_t highest) {
    if (value < 0 || value > highest) throw UnknownValue();
    return value;
}

template <class Enum>
Enum numbered(Columns& row, std::span<const std::string_view> names) {
    return static_cast<Enum>(in_range(row.integer(), std::ssize(names) - 1));
}

int read_count(Columns& row) {
    return static_cast<int>(in_range(row.integer(), INT32_MAX / 4));
}

template <class Number>
Value as_value(Number number) {
    return static_cast<std::int64_t>(number);
}

template <class Number>
Value as_value(const std::optional<Number>& number) {
    return number ? as_value(*number) : Value();
}

// The columns of `rule_sets` that tell one from another, each followed by `suffix`.
std::string rule_set_columns(const std::string& suffix, const std::string& separator) {
    std::string columns;
    for (const Rule& rule : early_rules) {
        if (rule.separates_records) columns.append(rule.name).append(suffix).append(separator);
    }
    columns += "is_ranked" + suffix;
    for (const Rule& rule : later_rules) columns.append(separator).append(rule.name).append(suffix);
    return columns;
}

// For a query to name in the place of `rule_sets`. It has the later rules in any version.
std::string rule_sets_in(const Database& database) {
    return has_later_rules(database)
               ? "rule_sets"
               : "(SELECT *, ranked AS is_ranked, 'square' AS grid, 'full' AS shape, 0 AS silent, "
                 "'any' AS difficulty FROM rule_sets) AS rule_sets";
}

std::string insertion(const char* table, const std::string& columns) {
    std::string values = "?";
    for (const char letter : columns) values += letter == ',' ? ", ?" : "";
    return std::string("INSERT INTO ") + table + " (" + columns + ") VALUES (" + values + ")";
}

constexpr const char* game_column_names =
    "id, rule_set, origin, outcome, unranked, started, time_ms, bbbv, bbbv_solved, left_clicks, "
    "right_clicks, chords, effective_right, effective_left, effective_chords, openings, islands, "
    "zini, flags, path, lives_left, player, fingerprint, token";

// Those between time_ms and zini.
auto counts_of(auto& metrics) {
    return std::array{&metrics.board.bbbv,     &metrics.board.bbbv_solved, &metrics.clicks.left,
                      &metrics.clicks.right,   &metrics.clicks.chords,     &metrics.effective.right,
                      &metrics.effective.left, &metrics.effective.chords,  &metrics.board.openings,
                      &metrics.board.islands};
}

int read_rule(Columns& row, const Rule& rule) {
    if (rule.kind == Rule::Kind::number) return read_count(row);
    if (rule.kind == Rule::Kind::toggle) return row.integer() != 0 ? 1 : 0;
    const std::optional<int> choice = text::find_name(rule.choices, row.bytes());
    if (!choice) throw UnknownValue();
    return *choice;
}

std::map<int, RuleSet> read_rule_sets(const Database& database) {
    // One changed byte here would hide or mislabel all of a rule set's games. The table is small.
    if (!database.is_sound("rule_sets")) throw DamagedDatabase();

    std::map<int, RuleSet> rule_sets;
    const std::string sql =
        "SELECT id, " + rule_set_columns("", ", ") + " FROM " + rule_sets_in(database);
    for (Statement row = database.prepare(sql.c_str()); row.step();) {
        try {
            const int id = read_count(row);
            RuleSet rule_set;
            for (const Rule& rule : early_rules) {
                if (rule.separates_records) rule.set(rule_set.rules, read_rule(row, rule));
            }
            rule_set.ranked = row.integer() != 0;
            for (const Rule& rule : later_rules) rule.set(rule_set.rules, read_rule(row, rule));
            rule_sets[id] = rule_set;
        } catch (const UnknownValue&) {
            // Its games are passed over with it.
        }
    }
    return rule_sets;
}

std::optional<std::int64_t> find_rule_set(const Database& database, const Row& rules) {
    const std::string sql =
        "SELECT id FROM " + rule_sets_in(database) + " WHERE " + rule_set_columns(" = ?", " AND ");
    Statement query = database.prepare(sql.c_str());
    return query.bind_all(rules).step() ? std::optional(query.integer()) : std::nullopt;
}

// Calls read(id, rule set's id, rule set, the rest of the row) for each game. `columns` begin with
// id and rule_set. Returns how many games were passed over.
int scan_games(const Database& database, const std::string& columns,
               std::optional<std::int64_t> only_rule_set, const auto& read) {
    // This stays under way, so that the queries below see the same moment. It counts in an index.
    Statement count = database.prepare("SELECT count(*) FROM games");
    count.step();
    const std::map<int, RuleSet> rule_sets = read_rule_sets(database);

    std::int64_t rows = 0;
    int passed_over = 0;
    GameId last = INT64_MIN;
    // SQLite trusts a page's keys and its count of rows, so both are checked here.
    database.scan("games", columns,
                  only_rule_set ? "rule_set = " + std::to_string(*only_rule_set) : "1",
                  [&](Columns& row) {
                      ++rows;
                      const GameId id = row.integer();
                      if (id <= std::exchange(last, id)) throw DamagedDatabase();
                      try {
                          const auto rule_set = rule_sets.find(read_count(row));
                          if (rule_set == rule_sets.end()) throw UnknownValue();
                          read(id, rule_set->first, rule_set->second, row);
                      } catch (const UnknownValue&) {
                          ++passed_over;
                      }
                  });
    if (!only_rule_set && rows != count.integer()) throw DamagedDatabase();
    return passed_over;
}

GameRecord read_record(GameId id, const RuleSet& rule_set, Columns& row) {
    GameRecord record{.id = id, .rule_set = rule_set};
    record.origin = numbered<Origin>(row, origin_names);
    record.outcome = numbered<Outcome>(row, outcome_names);
    record.no_best_time = reason_named(row.view());
    record.started = row.optional_integer();

    play::Metrics& metrics = record.metrics;
    metrics.time = in_range(row.integer(), INT64_MAX);
    for (int* count : counts_of(metrics)) *count = read_count(row);
    if (const auto zini = row.optional_integer()) metrics.zini = static_cast<int>(*zini);
    metrics.flags = read_count(row);
    metrics.path = row.real();
    metrics.ranked_board = play::find_ranked_board(rule_set.rules);
    record.lives_left = read_count(row);
    record.player = row.bytes();
    return record;
}

}  // namespace

Row row_of(const RuleSet& rule_set) {
    Row row;
    const auto add = [&](const Rule& rule) {
        const int value = rule.in(rule_set.rules);
        row.push_back(rule.kind == Rule::Kind::choice ? Value(std::string(rule.choices[value]))
                                                      : as_value(value));
    };
    for (const Rule& rule : early_rules) {
        if (rule.separates_records) add(rule);
    }
    row.push_back(as_value(rule_set.ranked));
    for (const Rule& rule : later_rules) add(rule);
    return row;
}

Row row_of(const EndedGame& game) {
    const GameRecord& record = game.record;
    const play::Metrics& metrics = record.metrics;
    Row row{Value(),
            Value(),
            as_value(record.origin),
            as_value(record.outcome),
            record.no_best_time ? Value(std::string(name_of(*record.no_best_time))) : Value(),
            as_value(record.started),
            as_value(metrics.time)};
    for (const int* count : counts_of(metrics)) row.push_back(as_value(*count));
    row.insert(row.end(), {as_value(metrics.zini), as_value(metrics.flags), metrics.path,
                           as_value(record.lives_left), record.player, as_value(game.fingerprint),
                           as_value(game.token)});
    return row;
}

RowWriter::RowWriter(const Database& database)
    : database_(database),
      add_game_(database.prepare(insertion("games", game_column_names).c_str())),
      add_replay_(database.prepare(insertion("replays", "game, msreplay").c_str())) {}

std::int64_t RowWriter::rule_set(const Row& rules) {
    if (rules == last_rules_) return last_rule_set_;
    const std::optional<std::int64_t> id = find_rule_set(database_, rules);
    if (!id)
        database_.prepare(insertion("rule_sets", rule_set_columns("", ", ")).c_str())
            .bind_all(rules)
            .step();
    last_rules_ = rules;
    return last_rule_set_ = id ? *id : database_.last_row_id();
}

GameId RowWriter::add_game(const Row& game) {
    add_game_.again().bind_all(game).step();
    return database_.last_row_id();
}

void RowWriter::add_replay(GameId game, std::string_view msreplay) {
    add_replay_.again().bind(game, Blob{msreplay}).step();
}

GameId RowWriter::add(const EndedGame& game) {
    Row row = row_of(game);
    row[rule_set_column] = rule_set(row_of(game.record.rule_set));
    const GameId id = add_game(row);
    add_replay(id, game.msreplay);
    return id;
}

GameId RowWriter::add(const GameCopy& copy) {
    Row row = copy.game;
    row[rule_set_column] = rule_set(copy.rules);
    const GameId id = add_game(row);
    if (copy.replay) add_replay(id, *copy.replay);
    return id;
}

CopyReader::CopyReader(const Database& database)
    : query_(database.prepare(
          ("SELECT " + rule_set_columns("", ", ") + ", games." + game_column_names +
           ", msreplay FROM games CROSS JOIN " + rule_sets_in(database) +
           " ON rule_sets.id = rule_set "
           "LEFT JOIN replays ON game = games.id WHERE games.id >= ? ORDER BY games.id")
              .c_str())) {
    seek(INT64_MIN);
}

std::optional<GameCopy> CopyReader::next() {
    if (!query_.step()) return std::nullopt;
    GameCopy copy{row_of(RuleSet{}), Row(game_columns)};
    for (Value& value : copy.rules) value = query_.value();
    for (Value& value : copy.game) value = query_.value();
    Value replay = query_.value();
    if (auto* blob = std::get_if<StoredBlob>(&replay)) copy.replay = std::move(blob->bytes);
    return copy;
}

std::optional<NoBestTime> reason_named(std::string_view name) {
    if (name.empty()) return std::nullopt;
    const auto known = std::find(no_best_time_names.begin(), no_best_time_names.end(), name);
    return known == no_best_time_names.end()
               ? NoBestTime::unknown
               : static_cast<NoBestTime>(known - no_best_time_names.begin());
}

std::vector<GameRecord> read_games_like(const Database& database, const Rules& rules,
                                        const play::BoardMeasures& board) {
    const std::map<int, RuleSet> rule_sets = read_rule_sets(database);
    Statement row = database.prepare(
        (std::string("SELECT ") + game_column_names +
         " FROM games WHERE bbbv = ? AND openings = ? AND islands = ? ORDER BY id DESC")
            .c_str());
    std::vector<GameRecord> games;
    for (row.bind(board.bbbv, board.openings, board.islands); row.step();) {
        const GameId id = row.integer();
        const auto rule_set = rule_sets.find(row.small_integer());
        if (rule_set == rule_sets.end()) continue;
        const Rules& theirs = rule_set->second.rules;
        if (theirs.grid != rules.grid || theirs.mines != rules.mines) continue;
        try {
            games.push_back(read_record(id, rule_set->second, row));
        } catch (const UnknownValue&) {
            // It is in no list.
        }
    }
    return games;
}

HistoryIndex read_index(const Database& database, const std::optional<RuleSet>& only) {
    HistoryIndex index;
    const std::optional<std::int64_t> wanted =
        only ? find_rule_set(database, row_of(*only)) : std::nullopt;
    if (only && !wanted) return index;

    if (!only)
        index.games.reserve(static_cast<std::size_t>(database.ask("SELECT count(*) FROM games")));

    // Most games have the rules and the player of the one before, which then are not looked up.
    std::map<std::string, int, std::less<>> players;
    GameSummary game{.rule_set = -1};
    const auto read = [&](GameId id, int rule_set_id, const RuleSet& rule_set, Columns& row) {
        game.id = id;
        game.started = row.integer();
        game.time = in_range(row.integer(), INT64_MAX);
        game.bbbv = read_count(row);
        game.bbbv_solved = read_count(row);
        game.clicks = read_count(row);
        game.origin = numbered<Origin>(row, origin_names);
        game.outcome = numbered<Outcome>(row, outcome_names);
        game.no_flag = row.integer() == 0;
        game.unhurt = row.integer() == rule_set.rules.lives;

        if (const std::string_view name = row.view();
            players.empty() || name != index.players[game.player]) {
            const auto [known, is_new] =
                players.try_emplace(std::string(name), static_cast<int>(players.size()));
            if (is_new) index.players.emplace_back(name);
            game.player = known->second;
        }
        game.no_best_time =
            game.outcome == Outcome::won ? reason_named(row.view()) : NoBestTime::not_won;
        if (std::exchange(game.rule_set, rule_set_id) != rule_set_id) {
            index.rule_sets.try_emplace(rule_set_id, rule_set);
            game.ranked_board = play::find_ranked_board(rule_set.rules);
        }
        index.games.push_back(game);
    };
    index.passed_over =
        scan_games(database,
                   "id, rule_set, started, time_ms, bbbv, bbbv_solved, "
                   "left_clicks + right_clicks + chords, origin, outcome, effective_right, "
                   "lives_left, player, unranked",
                   wanted, read);
    return index;
}

GameList read_games(const Database& database) {
    GameList list;
    const auto read = [&](GameId id, int /*rule_set_id*/, const RuleSet& rule_set, Columns& row) {
        list.games.push_back(read_record(id, rule_set, row));
    };
    list.passed_over = scan_games(database, game_column_names, std::nullopt, read);
    return list;
}

}  // namespace sweeper::store
