#pragma once

#include "store/history/history_rows.hpp"
#include "store/history/loose_pages.hpp"

namespace sweeper::store {

// Works out a game's record by playing its replay. Throws Error.
using Retell = EndedGame (*)(std::string_view msreplay);

// The games that are left in a damaged history. A row or a rule set that is gone is made again
// from a replay, so one dead page loses no game.
class Remains {
public:
    struct Game {
        GameId id = 0;
        std::optional<LoosePages::Place> row;
        std::optional<LoosePages::Place> replay;
        Row remade_row;  // these two stand in for a `row` that is gone
        Row remade_rules;
    };

    // Only reads the file. Throws Error if it cannot be opened.
    Remains(const platform::Path& file, Retell retell);

    // By id. After damage to a key, two may have the same.
    const std::vector<Game>& games() const { return games_; }

    // Why some of the file could not be read, if that has happened so far.
    const std::optional<Message>& read_failure() const { return pages_.read_failure(); }

    Row row_of(const Game& game);
    std::optional<std::string> replay_of(const Game& game);
    // Nothing if its rule set and its replay are both gone.
    std::optional<Row> rules_of(const Game& game);

private:
    // What was found under one id: one of each, unless there is damage.
    struct Finds {
        std::vector<LoosePages::Place> rows;
        std::vector<LoosePages::Place> replays;
        std::vector<Value> indexed;  // its fingerprint, its token and more, in any order
    };

    void note(LoosePages::Place place, const LooseRecord& record);
    void note_unless_known(std::vector<LoosePages::Place>& known, LoosePages::Place place,
                           const LooseRecord& record);
    void pair_rows_with_replays();
    std::optional<EndedGame> played_again(const Game& game);

    LoosePages pages_;
    Retell retell_;
    std::map<GameId, Finds> finds_;
    std::map<std::int64_t, std::vector<Row>> rule_sets_;  // from the table and from its index
    std::vector<Game> games_;
};

}  // namespace sweeper::store
