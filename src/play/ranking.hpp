#pragma once

#include "play/round.hpp"

namespace sweeper::play {

// The community's levels. Its beginner board is smaller than the usual one.
constexpr std::array<Preset, 3> ranked_boards{{{"beginner", {8, 8}, 10}, presets[1], presets[2]}};

// The index into ranked_boards of the one with this size and mine count.
std::optional<int> find_ranked_board(const Rules& rules);

// One life, classic mines, a safe first click and nothing that assists.
constexpr Rules ranked_rules(const Preset& board) {
    return {.grid = board.grid,
            .mines = board.mines,
            .lives = 1,
            .mode = Mode::classic,
            .first_click = FirstClick::safe};
}

// Ranked rules on a ranked board, with no chords by left click.
bool is_ranked(const Setup& setup);

// Why a round cannot set a best time for its rules, whether those are ranked or not.
enum class Unranked : std::uint8_t {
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
};

// The names in saved files and in the string table, in the order of the enumerators.
constexpr std::array<std::string_view, 12> unranked_names{
    "not_won", "hint",         "undo",        "from_replay", "restored", "paused",
    "retry",   "chosen_board", "chosen_seed", "daily",       "imported", "assist"};

constexpr std::string_view name_of(Unranked reason) {
    return unranked_names[static_cast<int>(reason)];
}

// The first reason that applies; nothing when the round counts.
std::optional<Unranked> why_no_best_time(const Round& round);

}  // namespace sweeper::play
