#include "store/history/salvage.hpp"

#include <algorithm>
#include <set>

#include "store/history/examined_imports.hpp"

namespace sweeper::store {
namespace {

using Number = std::optional<std::int64_t>;

// An id past this is itself damaged.
constexpr GameId highest_likely_id = INT32_MAX;

// Tells the games that a history has: by token, or else by fingerprint and date.
class KnownGames {
public:
    explicit KnownGames(const Database& database) {
        Statement row = database.prepare("SELECT token, fingerprint, started FROM games");
        while (row.step()) {
            const Number token = row.optional_integer();
            if (token) tokens_.insert(*token);
            (token ? with_token_ : without_token_)
                .insert({row.optional_integer(), row.optional_integer()});
        }
    }

    bool has_token_of(const Row& game) const {
        const Number token = integer_in(game[token_column]);
        return token && tokens_.contains(*token);
    }

    // Whether the game is new. Its token is then taken.
    bool admit(const Row& game) {
        const Number token = integer_in(game[token_column]);
        const Likeness likeness{integer_in(game[fingerprint_column]),
                                integer_in(game[started_column])};
        if (without_token_.contains(likeness)) return false;
        return token ? tokens_.insert(*token).second : !with_token_.contains(likeness);
    }

private:
    using Likeness = std::array<Number, 2>;

    std::set<std::int64_t> tokens_;
    std::set<Likeness> with_token_;
    std::set<Likeness> without_token_;
};

bool has_unknown_tables(const Database& database) {
    return database.ask(
               "SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name NOT LIKE "
               "'sqlite%' "
               "AND name NOT IN ('rule_sets', 'games', 'replays', 'salvaged_files', "
               "'examined_imports')") > 0;
}

// Streaks and trends go by id, so the games played since the damage move behind the older ones,
// unless some other table may refer to them.
void make_room(const Database& database, GameId last_old) {
    const GameId first = database.ask("SELECT min(id) FROM games");
    if (first < 1 || first > last_old || has_unknown_tables(database)) return;

    // By way of the negative numbers, so that no id is ever held twice.
    database.execute(
        "PRAGMA defer_foreign_keys = ON; "
        "UPDATE games SET id = -id; UPDATE replays SET game = -game");
    database.prepare("UPDATE games SET id = ? - id").bind(last_old).step();
    database.prepare("UPDATE replays SET game = ? - game").bind(last_old).step();
}

class Salvage {
public:
    Salvage(const platform::Path& damaged, const Database& into, Retell retell)
        : remains_(damaged, retell), database_(into), writer_(into) {}

    Salvaged run() && {
        choose_games();
        GameId last = 0;
        for (const Remains::Game* game : chosen_) {
            if (game->id <= highest_likely_id) last = std::max(last, game->id);
        }
        forget_examinations(database_);  // they go by id
        if (!shares_games_) make_room(database_, last);

        Statement taken = database_.prepare("SELECT 1 FROM games WHERE id = ?");
        std::vector<const Remains::Game*> displaced;
        for (const Remains::Game* game : chosen_) {
            if (game->id < 1 || game->id > last || taken.again().bind(game->id).step()) {
                displaced.push_back(game);
            } else {
                add(*game, game->id);
            }
        }
        for (const Remains::Game* game : displaced) add(*game, {});
        salvaged_.read_failure = remains_.read_failure();
        return salvaged_;
    }

private:
    // From the latest, since a game that was left and played on may be there twice.
    void choose_games() {
        KnownGames known(database_);
        const std::vector<Remains::Game>& games = remains_.games();
        for (const Remains::Game& game : games) {
            shares_games_ = shares_games_ || known.has_token_of(remains_.row_of(game));
        }
        for (auto game = games.rbegin(); game != games.rend(); ++game) {
            if (known.admit(remains_.row_of(*game))) chosen_.push_back(&*game);
        }
        std::reverse(chosen_.begin(), chosen_.end());
    }

    void add(const Remains::Game& game, Value id) {
        const std::optional<Row> rules = remains_.rules_of(game);
        if (!rules) return;

        Row row = remains_.row_of(game);
        row[id_column] = std::move(id);
        row[rule_set_column] = writer_.rule_set(*rules);
        const GameId added = writer_.add_game(row);
        ++salvaged_.games;
        if (const std::optional<std::string> replay = remains_.replay_of(game)) {
            writer_.add_replay(added, *replay);
        } else {
            ++salvaged_.without_replay;
        }
    }

    Remains remains_;
    const Database& database_;
    RowWriter writer_;
    std::vector<const Remains::Game*> chosen_;  // by id
    bool shares_games_ = false;                 // the history already goes back to this file

    Salvaged salvaged_;
};

}  // namespace

Salvaged salvage(const platform::Path& damaged, const Database& into, Retell retell) {
    return Salvage(damaged, into, retell).run();
}

}  // namespace sweeper::store
