#include "store/history/remains.hpp"

#include <algorithm>

namespace sweeper::store {
namespace {

// A page does not say whose it is, so a record is known by the types of its first columns:
// - NULL, i integer, r any number, t text, b blob. A capital allows NULL too.
constexpr std::string_view game_shape = "-iiiTIiiiiiiiiiiiIiritiI";
constexpr std::string_view replay_shape = "-b";
// A rule set's values, in its row after a NULL or in its index before its id. The first version's
// are the first of these.
constexpr std::string_view rules_shape = "iiiiittiittit";
constexpr std::size_t rules_in_first_version = 9;
constexpr std::string_view game_entry_shape = "Ii";
static_assert(game_shape.size() == game_columns);

bool has_shape(const std::vector<Value>& values, std::string_view shape) {
    const auto fits = [](char wanted, const Value& value) {
        constexpr std::array<std::string_view, 5> fitting{"-IT", "iIr", "r", "tT", "b"};
        return fitting[value.index()].find(wanted) != std::string_view::npos;
    };
    return values.size() >= shape.size() &&
           std::equal(shape.begin(), shape.end(), values.begin(), fits);
}

// The values from `first` on, with the defaults of the rules that an earlier version lacks.
std::optional<Row> rules_among(const std::vector<Value>& values, std::size_t first,
                               std::size_t& count) {
    if (values.size() < first + rules_in_first_version) return std::nullopt;
    const Row rest(values.begin() + static_cast<std::ptrdiff_t>(first), values.end());
    count = has_shape(rest, rules_shape) ? rules_shape.size() : rules_in_first_version;
    if (!has_shape(rest, rules_shape.substr(0, count))) return std::nullopt;
    Row rules = row_of(RuleSet{});
    std::copy_n(rest.begin(), count, rules.begin());
    return rules;
}

// Erased flash reads as all ones, which makes a count negative and a real no number.
bool is_game(const Row& values) {
    const auto is_possible = [](const Value& figure) {
        const double* real = std::get_if<double>(&figure);
        return real != nullptr ? *real >= 0 : integer_in(figure).value_or(0) >= 0;
    };
    return has_shape(values, game_shape) &&
           std::all_of(values.begin() + time_column, values.begin() + player_column, is_possible);
}

// An index that somebody has added holds counts or dates, and a token is 64 random bits.
bool looks_like_token(std::int64_t number) {
    constexpr std::int64_t past_any_date = std::int64_t{1} << 44;
    return number > past_any_date || number < -past_any_date;
}

// A replay does not tell whether it was imported. The index of tokens does: such a game has none.
Row remake_row(EndedGame game, const std::vector<Value>& indexed) {
    bool has_null = false;
    for (const Value& value : indexed) {
        const std::optional<std::int64_t> number = integer_in(value);
        if (!number) {
            has_null = true;
        } else if (looks_like_token(*number) &&
                   static_cast<std::uint64_t>(*number) != game.fingerprint) {
            game.token = static_cast<Token>(*number);
        }
    }
    if (has_null && !game.token) {
        game.record.origin = Origin::imported;
        game.record.no_best_time = NoBestTime::imported;
    }
    return row_of(game);
}

}  // namespace

Remains::Remains(const platform::Path& file, Retell retell) : pages_(file), retell_(retell) {
    pages_.for_each_record(
        [this](LoosePages::Place place, const LooseRecord& record) { note(place, record); });
    pair_rows_with_replays();
    std::stable_sort(games_.begin(), games_.end(),
                     [](const Game& a, const Game& b) { return a.id < b.id; });
}

void Remains::note(LoosePages::Place place, const LooseRecord& record) {
    const std::vector<Value>& values = record.values;
    std::size_t count = 0;
    if (!record.row_id) {
        if (std::optional<Row> rules = rules_among(values, 0, count)) {
            const auto id = count < values.size() ? integer_in(values[count]) : std::nullopt;
            if (id) rule_sets_[*id].push_back(std::move(*rules));
        } else if (values.size() == 2 && has_shape(values, game_entry_shape)) {
            finds_[std::get<std::int64_t>(values[1])].indexed.push_back(values[0]);
        }
    } else if (is_game(values)) {
        note_unless_known(finds_[*record.row_id].rows, place, record);
    } else if (has_shape(values, replay_shape)) {
        note_unless_known(finds_[*record.row_id].replays, place, record);
    } else if (std::optional<Row> rules = rules_among(values, 1, count);
               rules && has_shape(values, "-")) {
        rule_sets_[*record.row_id].push_back(std::move(*rules));
    }
}

// A page that is no longer in use may hold an old copy.
void Remains::note_unless_known(std::vector<LoosePages::Place>& known, LoosePages::Place place,
                                const LooseRecord& record) {
    const auto is_same = [&](LoosePages::Place other) { return pages_.record_at(other) == record; };
    if (std::none_of(known.begin(), known.end(), is_same)) known.push_back(place);
}

// Playing every replay would take minutes, so only those that are out of place are played.
void Remains::pair_rows_with_replays() {
    const auto is_whole = [](const Finds& finds) {
        return finds.rows.size() == 1 && finds.replays.size() == 1;
    };
    const auto key_of = [](const Row& row) {
        return std::pair(integer_in(row[fingerprint_column]), integer_in(row[started_column]));
    };

    std::multimap<decltype(key_of({})), Game> lone_rows;
    for (const auto& [id, finds] : finds_) {
        if (is_whole(finds)) {
            games_.push_back({id, finds.rows[0], finds.replays[0]});
            continue;
        }
        for (const LoosePages::Place row : finds.rows) {
            const Game game{id, row};
            lone_rows.emplace(key_of(row_of(game)), game);
        }
    }

    for (const auto& [id, finds] : finds_) {
        if (is_whole(finds)) continue;
        for (const LoosePages::Place replay : finds.replays) {
            Game game{.id = id, .replay = replay};
            std::optional<EndedGame> retold = played_again(game);
            if (!retold) continue;
            game.remade_rules = store::row_of(retold->record.rule_set);
            game.remade_row = remake_row(std::move(*retold), finds.indexed);
            if (auto own_row = lone_rows.extract(key_of(game.remade_row))) {
                game = {own_row.mapped().id, own_row.mapped().row, replay};
            }
            games_.push_back(std::move(game));
        }
    }
    for (const auto& [key, game] : lone_rows) games_.push_back(game);
}

std::optional<EndedGame> Remains::played_again(const Game& game) {
    try {
        return retell_(replay_of(game).value_or(""));
    } catch (const Error&) {
        return std::nullopt;
    }
}

Row Remains::row_of(const Game& game) {
    Row row = game.row ? pages_.record_at(*game.row).values : game.remade_row;
    row.resize(game_columns);
    return row;
}

std::optional<std::string> Remains::replay_of(const Game& game) {
    if (!game.replay) return std::nullopt;
    LooseRecord record = pages_.record_at(*game.replay);
    if (!has_shape(record.values, replay_shape)) return std::nullopt;
    return std::move(std::get<StoredBlob>(record.values[1]).bytes);
}

std::optional<Row> Remains::rules_of(const Game& game) {
    const std::optional<std::int64_t> id = integer_in(row_of(game)[rule_set_column]);
    if (!id) return game.remade_rules;

    std::vector<Row>& told = rule_sets_[*id];
    const bool agreed =
        !told.empty() && std::count(told.begin(), told.end(), told[0]) == std::ssize(told);
    if (!agreed) {
        if (const std::optional<EndedGame> retold = played_again(game)) {
            told = {store::row_of(retold->record.rule_set)};
        }
    }
    return told.empty() ? std::nullopt : std::optional(told[0]);
}

}  // namespace sweeper::store
