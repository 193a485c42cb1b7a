#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "engine/grid.hpp"
#include "engine/shape.hpp"

namespace sweeper {

constexpr int max_side = 2000;
constexpr int max_lives = 99;
constexpr int max_damage = 99;
constexpr int max_silent = 50;

// Replays, board codes and the C header hold these numbers.
enum class Mode : std::uint8_t { classic = 0, no_guess = 1, fair = 2, strict = 3 };
enum class FirstClick : std::uint8_t { opening = 0, safe = 1, any = 2 };
// How hard the logic of a board is. docs/dealing.md defines the grades.
enum class Difficulty : std::uint8_t { any = 0, easy = 1, medium = 2, hard = 3, evil = 4 };

// The names in command lines and saved files, in the order of the enumerators.
inline constexpr std::array<std::string_view, 4> mode_names{"classic", "no-guess", "fair",
                                                            "strict"};
inline constexpr std::array<std::string_view, 3> first_click_names{"opening", "safe", "any"};
inline constexpr std::array<std::string_view, 5> difficulty_names{"any", "easy", "medium", "hard",
                                                                  "evil"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<int>(mode)];
}

constexpr std::string_view name_of(FirstClick first_click) {
    return first_click_names[static_cast<int>(first_click)];
}

constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<int>(difficulty)];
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

// Those of one grid stand together, from the smallest up.
inline constexpr std::array<Preset, 10> presets{{
    {"beginner", {9, 9}, 10},
    {"intermediate", {16, 16}, 40},
    {"expert", {30, 16}, 99},
    {"master", {30, 20}, 130},
    {"beginner", {10, 10, GridKind::hex}, 14},
    {"intermediate", {18, 18, GridKind::hex}, 53},
    {"expert", {32, 21, GridKind::hex}, 136},
    // With a side that three divides, a whole line of mines can often lie in two ways.
    {"beginner", {8, 8, GridKind::wrap}, 10},
    {"intermediate", {13, 13, GridKind::wrap}, 38},
    {"expert", {23, 16, GridKind::wrap}, 101},
}};

std::span<const Preset> presets_of(GridKind kind);

// The defaults are those of the command line. Each member has a row in `rule_table` below.
struct Rules {
    Grid grid = presets[0].grid;
    int mines = presets[0].mines;
    int lives = 3;
    int damage = 1;
    Mode mode = Mode::classic;
    FirstClick first_click = FirstClick::opening;
    bool question_marks = false;
    bool win_by_flags = false;
    Difficulty difficulty = Difficulty::any;
    Shape shape = Shape::full;
    int silent = 0;  // the percentage of muted cells; with a given layout, only about that

    friend bool operator==(const Rules&, const Rules&) = default;
};

// One of the rules, for whatever reads, writes or offers them all. Its value is seen as a number.
struct Rule {
    enum class Kind : std::uint8_t { number, choice, toggle };
    enum class Subject : std::uint8_t { size, ground, dealing, play };

    struct Access {
        int (*get)(const Rules&);
        void (*set)(Rules&, int);
    };

    // In settings, JSON, the history's columns and the string table; with dashes, its option.
    std::string_view name;
    Access access;
    Kind kind;
    Subject subject;
    int highest = 1;
    int lowest = 1;  // of a number; the other kinds start at 0
    std::span<const std::string_view> choices;
    std::string_view placeholder = "N";  // for its option's value, in --help
    bool separates_records = true;

    // Of the early rules, a board code holds numbers in full, and the rest under these masks. A
    // replay holds numbers and choices in full, and toggles under theirs. Both go in the order of
    // the table.
    unsigned code_mask = 0;
    unsigned replay_mask = 0;

    int in(const Rules& rules) const { return access.get(rules); }
    void set(Rules& rules, int value) const { access.set(rules, value); }
    bool is_default_in(const Rules& rules) const { return in(rules) == in(Rules{}); }
};

template <auto member>
inline constexpr Rule::Access in_rules{
    [](const Rules& rules) { return static_cast<int>(rules.*member); },
    [](Rules& rules, int value) {
        rules.*member = static_cast<std::decay_t<decltype(rules.*member)>>(value);
    }};

template <auto member>
inline constexpr Rule::Access in_grid{
    [](const Rules& rules) { return static_cast<int>(rules.grid.*member); },
    [](Rules& rules, int value) {
        rules.grid.*member = static_cast<std::decay_t<decltype(rules.grid.*member)>>(value);
    }};

// clang-format off
inline constexpr std::array rule_table{
    Rule{.name = "width", .access = in_grid<&Grid::width>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::size, .highest = max_side},
    Rule{.name = "height", .access = in_grid<&Grid::height>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::size, .highest = max_side},
    Rule{.name = "mines", .access = in_rules<&Rules::mines>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::size,
         .highest = max_side * max_side},
    Rule{.name = "lives", .access = in_rules<&Rules::lives>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::play, .highest = max_lives},
    Rule{.name = "damage", .access = in_rules<&Rules::damage>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::play, .highest = max_damage},
    Rule{.name = "mode", .access = in_rules<&Rules::mode>,
         .kind = Rule::Kind::choice, .subject = Rule::Subject::dealing,
         .highest = mode_names.size() - 1, .choices = mode_names, .placeholder = "MODE",
         .code_mask = 0x03},
    Rule{.name = "first_click", .access = in_rules<&Rules::first_click>,
         .kind = Rule::Kind::choice, .subject = Rule::Subject::dealing,
         .highest = first_click_names.size() - 1, .choices = first_click_names,
         .placeholder = "RULE", .code_mask = 0x0C},
    Rule{.name = "question_marks", .access = in_rules<&Rules::question_marks>,
         .kind = Rule::Kind::toggle, .subject = Rule::Subject::play, .separates_records = false,
         .code_mask = 0x10, .replay_mask = 0x01},
    Rule{.name = "win_by_flags", .access = in_rules<&Rules::win_by_flags>,
         .kind = Rule::Kind::toggle, .subject = Rule::Subject::play,
         .code_mask = 0x20, .replay_mask = 0x02},
    Rule{.name = "grid", .access = in_grid<&Grid::kind>,
         .kind = Rule::Kind::choice, .subject = Rule::Subject::ground,
         .highest = grid_names.size() - 1, .choices = grid_names, .placeholder = "GRID"},
    Rule{.name = "shape", .access = in_rules<&Rules::shape>,
         .kind = Rule::Kind::choice, .subject = Rule::Subject::ground,
         .highest = shape_names.size() - 1, .choices = shape_names, .placeholder = "SHAPE"},
    Rule{.name = "silent", .access = in_rules<&Rules::silent>,
         .kind = Rule::Kind::number, .subject = Rule::Subject::ground, .highest = max_silent,
         .lowest = 0, .placeholder = "PERCENT"},
    Rule{.name = "difficulty", .access = in_rules<&Rules::difficulty>,
         .kind = Rule::Kind::choice, .subject = Rule::Subject::dealing,
         .highest = difficulty_names.size() - 1, .choices = difficulty_names,
         .placeholder = "GRADE"},
};
// clang-format on

// The first formats hold the early rules. The later ones are stored in full behind those, in a
// format that only a game which uses one of them needs.
inline constexpr std::span early_rules = std::span(rule_table).first<9>();
inline constexpr std::span later_rules = std::span(rule_table).subspan<9>();

const Rule& rule_named(std::string_view name);
// The choices that a player is offered: a drawn shape comes only with a board.
std::span<const std::string_view> offered_choices(const Rule& rule);
bool uses_later_rules(const Rules& rules);

// For a format to check that it can hold the table. Each rule that needs a mask must have one of
// its own, outside `taken`.
constexpr bool masks_fit(unsigned Rule::*mask, unsigned taken, Rule::Kind first_masked) {
    for (const Rule& rule : early_rules) {
        if ((rule.*mask != 0) != (rule.kind >= first_masked) || (rule.*mask & taken) != 0)
            return false;
        taken |= rule.*mask;
    }
    return true;
}

// Why rules cannot be played.
struct RulesProblem {
    enum class Kind : std::uint8_t {
        out_of_range,
        one_cell,
        needs_opening,
        needs_no_guess,
        too_small_for_shape
    };

    Kind kind;
    std::string_view rule;  // the name of the one to change
    int lowest = 0;
    int highest = 0;
};

constexpr RulesProblem out_of_range(std::string_view rule, int lowest, int highest) {
    return {RulesProblem::Kind::out_of_range, rule, lowest, highest};
}

Message describe(const RulesProblem& problem);

// The same as rule.highest, but for the mines, of which a board takes fewer than it has cells.
int highest_in(const Rules& rules, const Rule& rule);

// Everything that is wrong with the rules; empty when they can be played.
std::vector<RulesProblem> find_problems(const Rules& rules);

// The one with this grid and mine count, unless the board has holes; or else null.
const Preset* find_preset(const Rules& rules);

// The mine count that gives a valid grid and shape the preset's density.
int mines_at_density(const Rules& rules, const Preset& preset);

}  // namespace sweeper
