#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/message.hpp"

namespace sweeper::coach {

// What a player has to see to find a move, easiest first. A "reduced" pattern shows only once the
// known mines are taken off its numbers.
enum class Pattern : std::uint8_t {
    single_mines,  // a number with just enough cells
    single_safe,   // a number that has all its mines
    one_one,
    one_two,
    one_two_one,
    one_two_two_one,
    reduced_one_one,
    reduced_one_two,
    reduced_one_two_one,
    reduced_one_two_two_one,
    overlap,  // any other two numbers
    chain,
    mine_total,
    first_click,  // this and the rest are no proofs
    guess,
    fifty_fifty,
};

// The names in JSON, saved files and the string table, in the order of the enumerators.
constexpr std::array<std::string_view, 16> pattern_names{
    "single-mines",  "single-safe",     "1-1",         "1-2",
    "1-2-1",         "1-2-2-1",         "reduced-1-1", "reduced-1-2",
    "reduced-1-2-1", "reduced-1-2-2-1", "overlap",     "chain",
    "mine-total",    "first-click",     "guess",       "50-50"};

constexpr std::string_view name_of(Pattern pattern) {
    return pattern_names[static_cast<int>(pattern)];
}

constexpr bool is_proof(Pattern pattern) {
    return pattern < Pattern::first_click;
}

// "The 1–2–1 pattern"
inline Message title_of(Pattern pattern) {
    return {std::string("pattern.").append(name_of(pattern))};
}

}  // namespace sweeper::coach
