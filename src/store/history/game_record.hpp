#pragma once

#include "formats/native/replay.hpp"
#include "play/metrics.hpp"
#include "play/ranked.hpp"

namespace sweeper::store {

// A game's place in the history, in the order of arrival.
using GameId = std::int64_t;

// A random number that a game has from its first click on, so that it is stored only once.
using Token = std::uint64_t;

// The database holds the numbers of these two enumerations.
enum class Outcome : std::uint8_t { won = 0, lost = 1, abandoned = 2 };

// Each origin has statistics of its own.
enum class Origin : std::uint8_t { played = 0, practice = 1, imported = 2, daily = 3, journey = 4 };

constexpr std::array<std::string_view, 3> outcome_names{"won", "lost", "abandoned"};
constexpr std::array<std::string_view, 5> origin_names{"played", "practice", "imported", "daily",
                                                       "journey"};

constexpr std::string_view name_of(Outcome outcome) {
    return outcome_names[static_cast<int>(outcome)];
}

constexpr std::string_view name_of(Origin origin) {
    return origin_names[static_cast<int>(origin)];
}

// Why a round cannot set a best time for its rules, whether those are ranked or not.
enum class NoBestTime : std::uint8_t {
    not_won,
    hint,
    undo,
    from_replay,
    restored,
    paused,
    retry,
    chosen_board,
    chosen_seed,
    daily,
    imported,
    assist,
    unknown,  // a later version's reason; it is never stored
};

// The names in saved files and in the string table, in the order of the enumerators.
constexpr std::array<std::string_view, 13> no_best_time_names{
    "not_won",      "hint",        "undo",  "from_replay", "restored", "paused", "retry",
    "chosen_board", "chosen_seed", "daily", "imported",    "assist",   "unknown"};

constexpr std::string_view name_of(NoBestTime reason) {
    return no_best_time_names[static_cast<int>(reason)];
}

// The first releases stored the daily board as practice, and named it only in a win's reason.
constexpr Origin filed_under(Origin stored, std::optional<NoBestTime> reason) {
    return stored == Origin::practice && reason == NoBestTime::daily ? Origin::daily : stored;
}

// What games share if their times can be compared. A rule that does not separate records has its
// default here.
struct RuleSet {
    Rules rules;
    bool ranked = false;

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

RuleSet rule_set_of(const play::Setup& setup);

// All that the history tells of a game without playing its replay.
struct GameRecord {
    GameId id = 0;
    RuleSet rule_set;
    Origin origin = Origin::played;
    Outcome outcome = Outcome::abandoned;
    std::optional<NoBestTime> no_best_time;
    std::optional<std::int64_t> started;  // milliseconds since 1970
    play::Metrics metrics;
    int lives_left = 0;
    std::string player;

    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

// A game that is ready to be stored.
struct EndedGame {
    GameRecord record;
    std::string msreplay;
    std::uint64_t fingerprint = 0;        // the same for one game in whatever file format
    std::optional<Token> token;           // absent for an imported game
    std::optional<NoBestTime> advantage;  // what an imported win had, besides being imported
};

std::uint64_t fingerprint_of(const Layout& layout, const GameRecord& record);

}  // namespace sweeper::store
