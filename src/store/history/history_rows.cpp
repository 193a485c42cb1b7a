#include "store/history/history_rows.hpp"

#include "base/text/scan.hpp"

namespace sweeper::store {
namespace {

template <class Enum>
Enum named(std::string_view name, std::span<const std::string_view> names) {
    const std::optional<int> found = text::find_name(names, name);
    if (!found) throw DamagedDatabase();
    return static_cast<Enum>(*found);
}

std::int64_t in_range(std::int64_t value, std::int64_t highest) {
    if (value < 0 || value > highest) throw DamagedDatabase();
    return value;
}

template <class Enum>
Enum numbered(Statement& row, std::span<const std::string_view> names) {
    return static_cast<Enum>(in_range(row.integer(), std::ssize(names) - 1));
}

int read_count(Statement& row) {
    return static_cast<int>(in_range(row.integer(), INT32_MAX / 4));
}

// The columns of `rule_sets` that tell one from another, each followed by `suffix`.
std::string rule_set_columns(const std::string& suffix, const std::string& separator) {
    std::string columns;
    for (const Rule& rule : rule_table) {
        if (rule.separates_records) columns.append(rule.name).append(suffix).append(separator);
    }
    return columns + "ranked" + suffix;
}

int read_rule(Statement& row, const Rule& rule) {
    if (rule.kind == Rule::Kind::choice) return named<int>(row.bytes(), rule.choices);
    return rule.kind == Rule::Kind::number ? read_count(row) : row.integer() != 0 ? 1 : 0;
}

std::map<int, RuleSet> read_rule_sets(const Database& database) {
    std::map<int, RuleSet> rule_sets;
    const std::string sql = "SELECT id, " + rule_set_columns("", ", ") + " FROM rule_sets";
    Statement row = database.prepare(sql.c_str());
    while (row.step()) {
        RuleSet& rule_set = rule_sets[read_count(row)];
        for (const Rule& rule : rule_table) {
            if (rule.separates_records) rule.set(rule_set.rules, read_rule(row, rule));
        }
        rule_set.ranked = row.integer() != 0;
    }
    return rule_sets;
}

Statement with_rule_set(const Database& database, const std::string& sql, const RuleSet& rule_set) {
    Statement statement = database.prepare(sql.c_str());
    for (const Rule& rule : rule_table) {
        if (!rule.separates_records) continue;
        const int value = rule.in(rule_set.rules);
        rule.kind == Rule::Kind::choice ? statement.bind(rule.choices[value])
                                        : statement.bind(value);
    }
    statement.bind(rule_set.ranked);
    return statement;
}

std::optional<std::int64_t> find_rule_set(const Database& database, const RuleSet& rule_set) {
    Statement query = with_rule_set(
        database, "SELECT id FROM rule_sets WHERE " + rule_set_columns(" = ?", " AND "), rule_set);
    return query.step() ? std::optional(query.integer()) : std::nullopt;
}

std::int64_t find_or_insert_rule_set(const Database& database, const RuleSet& rule_set) {
    if (const std::optional<std::int64_t> id = find_rule_set(database, rule_set)) return *id;
    std::string values = "?";
    for (const Rule& rule : rule_table) values += rule.separates_records ? ", ?" : "";
    const std::string sql =
        "INSERT INTO rule_sets (" + rule_set_columns("", ", ") + ") VALUES (" + values + ")";
    with_rule_set(database, sql, rule_set).step();
    return database.last_row_id();
}

// Call this while the query of the games is under way, so that both see the same moment.
const RuleSet& look_up(std::map<int, RuleSet>& known, int id, const Database& database) {
    if (known.empty()) known = read_rule_sets(database);
    const auto found = known.find(id);
    if (found == known.end()) throw DamagedDatabase();
    return found->second;
}

void read_metrics(Statement& row, play::Metrics& metrics) {
    metrics.time = in_range(row.integer(), INT64_MAX);
    for (int* count : {&metrics.board.bbbv, &metrics.board.bbbv_solved, &metrics.clicks.left,
                       &metrics.clicks.right, &metrics.clicks.chords, &metrics.effective.right,
                       &metrics.effective.left, &metrics.effective.chords, &metrics.board.openings,
                       &metrics.board.islands, &metrics.flags}) {
        *count = read_count(row);
    }
    if (const auto zini = row.optional_integer()) metrics.zini = static_cast<int>(*zini);
    metrics.path = row.real();
}

}  // namespace

GameId insert_game(const Database& database, const EndedGame& game) {
    const GameRecord& record = game.record;
    const play::Metrics& metrics = record.metrics;
    std::optional<std::string> no_best_time;
    if (record.no_best_time) no_best_time = name_of(*record.no_best_time);
    database
        .prepare(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?, ?, ?, ?, ?)")
        .bind(find_or_insert_rule_set(database, record.rule_set), record.origin, record.outcome,
              no_best_time, record.started)
        .bind(metrics.time, metrics.board.bbbv, metrics.board.bbbv_solved, metrics.clicks.left,
              metrics.clicks.right, metrics.clicks.chords, metrics.effective.right,
              metrics.effective.left, metrics.effective.chords, metrics.board.openings,
              metrics.board.islands, metrics.zini, metrics.flags, metrics.path)
        .bind(record.lives_left, record.player, game.fingerprint, game.token)
        .step();
    const GameId id = database.last_row_id();
    database.prepare("INSERT INTO replays VALUES (?, ?)").bind(id, Blob{game.msreplay}).step();
    return id;
}

HistoryIndex read_index(const Database& database, const std::optional<RuleSet>& only) {
    HistoryIndex index;
    const std::optional<std::int64_t> wanted = only ? find_rule_set(database, *only) : std::nullopt;
    if (only && !wanted) return index;
    Statement row = database.prepare(
        "SELECT id, started, time_ms, rule_set, bbbv, bbbv_solved, "
        "left_clicks + right_clicks + chords, origin, outcome, effective_right, unranked IS NULL "
        "FROM games WHERE ?1 IS NULL OR rule_set = ?1 ORDER BY id");
    row.bind(wanted);
    while (row.step()) {
        // The elements of a braced list are evaluated in order.
        index.games.push_back(
            {row.integer(), row.integer(), in_range(row.integer(), INT64_MAX), read_count(row),
             read_count(row), read_count(row), read_count(row), numbered<Origin>(row, origin_names),
             numbered<Outcome>(row, outcome_names), row.integer() == 0, row.integer() != 0});
        look_up(index.rule_sets, index.games.back().rule_set, database);
    }
    return index;
}

void read_games(const Database& database, const std::function<void(const GameRecord&)>& visit) {
    std::map<int, RuleSet> rule_sets;
    Statement row = database.prepare(
        "SELECT id, rule_set, origin, outcome, unranked, started, time_ms, bbbv, bbbv_solved, "
        "left_clicks, right_clicks, chords, effective_right, effective_left, effective_chords, "
        "openings, islands, flags, zini, path, lives_left, player FROM games ORDER BY id");
    while (row.step()) {
        GameRecord record{.id = row.integer()};
        record.rule_set = look_up(rule_sets, read_count(row), database);
        record.origin = numbered<Origin>(row, origin_names);
        record.outcome = numbered<Outcome>(row, outcome_names);
        if (const std::string reason = row.bytes(); !reason.empty()) {
            record.no_best_time = named<NoBestTime>(reason, no_best_time_names);
        }
        record.started = row.optional_integer();
        read_metrics(row, record.metrics);
        record.metrics.ranked_board = play::find_ranked_board(record.rule_set.rules);
        record.lives_left = read_count(row);
        record.player = row.bytes();
        visit(record);
    }
}

}  // namespace sweeper::store
