#pragma once

#include <functional>

#include "store/history/history_index.hpp"
#include "store/history/sqlite.hpp"

// Between games and the rows of the history. Columns go by name, so that others can be added.
namespace sweeper::store {

// A row's values, in the order of the released table.
using Row = std::vector<Value>;

// Places in a row of `games`.
enum GameColumn : std::uint8_t {
    id_column = 0,
    rule_set_column = 1,
    outcome_column = 3,
    started_column = 5,
    time_column = 6,
    player_column = 21,
    fingerprint_column = 22,
    token_column = 23,
    game_columns = 24,
};

// Without the id.
Row row_of(const RuleSet& rule_set);
// With NULL for the game's id and its rule set's.
Row row_of(const EndedGame& game);

// A game as it is stored, whether this version understands its values or not.
struct GameCopy {
    Row rules;
    Row game;
    std::optional<std::string> replay;
};

// Reads games as they were at one moment, in the order of their ids.
class CopyReader {
public:
    explicit CopyReader(const Database& database);

    // Goes on from the game with this id.
    void seek(GameId first) { query_.again().bind(first); }
    std::optional<GameCopy> next();

private:
    Statement query_;
};

class RowWriter {
public:
    explicit RowWriter(const Database& database);

    // The id of these rules, which are added if they are new.
    std::int64_t rule_set(const Row& rules);
    // An id that is NULL becomes the next one.
    GameId add_game(const Row& game);
    void add_replay(GameId game, std::string_view msreplay);
    // All three.
    GameId add(const EndedGame& game);
    GameId add(const GameCopy& copy);

private:
    const Database& database_;
    Statement add_game_;
    Statement add_replay_;
    Row last_rules_;
    std::int64_t last_rule_set_ = 0;
};

// Nothing for an empty name.
std::optional<NoBestTime> reason_named(std::string_view name);

// The games that may have these mines, the latest first.
std::vector<GameRecord> read_games_like(const Database& database, const Rules& rules,
                                        const play::BoardMeasures& board);

// Both pass over a game with a mode or another value that this version does not know.
HistoryIndex read_index(const Database& database, const std::optional<RuleSet>& only);

struct GameList {
    std::vector<GameRecord> games;  // by id
    int passed_over = 0;
};
GameList read_games(const Database& database);

}  // namespace sweeper::store
