#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/grid.hpp"

namespace sweeper {

constexpr int max_side = 2000;
constexpr int max_lives = 99;
constexpr int max_damage = 99;

enum class Mode : std::uint8_t { classic, no_guess, fair, strict };
enum class FirstClick : std::uint8_t { opening, safe, any };

// The names in command lines and saved files, in the order of the enumerators.
constexpr std::array<std::string_view, 4> mode_names{"classic", "no-guess", "fair", "strict"};
constexpr std::array<std::string_view, 3> first_click_names{"opening", "safe", "any"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<int>(mode)];
}

constexpr std::string_view name_of(FirstClick first_click) {
    return first_click_names[static_cast<int>(first_click)];
}

// Whether mines may move during play, so that a forced guess is safe.
constexpr bool moves_mines(Mode mode) {
    return mode == Mode::fair || mode == Mode::strict;
}

struct Preset {
    std::string_view name;
    Grid grid;
    int mines;
};

constexpr std::array<Preset, 3> presets{{
    {"beginner", {9, 9}, 10},
    {"intermediate", {16, 16}, 40},
    {"expert", {30, 16}, 99},
}};

struct Rules {
    Grid grid = presets[0].grid;
    int mines = presets[0].mines;
    int lives = 3;
    int damage = 1;
    Mode mode = Mode::classic;
    FirstClick first_click = FirstClick::opening;
    bool question_marks = false;
    bool win_by_flags = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

// A rule that cannot be played, with the range it has to be in where it is a number.
struct RulesProblem {
    enum class Kind : std::uint8_t { width, height, one_cell, mines, lives, damage, needs_opening };

    Kind kind;
    int lowest = 0;
    int highest = 0;
};

// Everything that is wrong with the rules; empty when they can be played.
std::vector<RulesProblem> find_problems(const Rules& rules);

// The index into `presets` of the one with this size and mine count.
std::optional<int> find_preset(const Rules& rules);

// The mine count that gives a valid grid the preset's density.
int mines_at_density(Grid grid, const Preset& preset);

}  // namespace sweeper
