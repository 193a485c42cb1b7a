#pragma once

#include "formats/replay.hpp"
#include "play/metrics.hpp"
#include "play/ranking.hpp"
#include "text/strings.hpp"

namespace sweeper::store {

// A game's place in the history, in the order of arrival.
using GameId = std::int64_t;

// A random number that a game has from its first click on, so that it is stored only once.
using Token = std::uint64_t;

// The database holds the numbers of these two, so a new enumerator goes at the end.
enum class Outcome : std::uint8_t { won, lost, abandoned };

// Each origin has statistics of its own. Practice is any game whose mines the player may have
// seen: a retry, or play after an undo or from a replay.
enum class Origin : std::uint8_t { played, practice, imported };

constexpr std::array<std::string_view, 3> outcome_names{"won", "lost", "abandoned"};
constexpr std::array<std::string_view, 3> origin_names{"played", "practice", "imported"};

constexpr std::string_view name_of(Outcome outcome) {
    return outcome_names[static_cast<int>(outcome)];
}

constexpr std::string_view name_of(Origin origin) {
    return origin_names[static_cast<int>(origin)];
}

// What games share if their times can be compared. Question marks make no difference.
struct RuleSet {
    Rules rules;
    bool ranked = false;

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

RuleSet rule_set_of(const play::Setup& setup);

// "Ranked expert", or "Beginner 9×9/10 · No guessing · 3 lives". No two rule sets share a name.
std::string name_of(const RuleSet& rule_set, const text::Strings& strings);

// The same, marked as practice or imported where it is.
std::string name_of(const RuleSet& rule_set, Origin origin, const text::Strings& strings);

std::string name_of(Outcome outcome, const text::Strings& strings);

// All that the history tells of a game without playing its replay.
struct GameRecord {
    GameId id = 0;
    RuleSet rule_set;
    Origin origin = Origin::played;
    Outcome outcome = Outcome::abandoned;
    std::optional<play::Unranked> unranked;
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
    std::uint64_t fingerprint = 0;  // the same for one game in whatever file format
    std::optional<Token> token;     // absent for an imported game
};

// These play the replay, which counts as abandoned if it stops before the game's end. They throw
// text::Error if it never opens a cell.
EndedGame own_game(const formats::Replay& replay, Token token);
EndedGame imported_game(const formats::Replay& replay);

}  // namespace sweeper::store
