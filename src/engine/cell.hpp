#pragma once

#include <cstdint>

namespace sweeper {

// What a player sees in a cell. The values 0 to 8 are open cells showing that number.
enum class Cell : std::uint8_t {
    zero = 0,
    eight = 8,
    covered,
    flag,
    question,
    exploded,
    mine,        // left covered; shown after a loss
    wrong_flag,  // shown after a loss
    silent,      // open and safe, but it shows no number
    hole,        // no cell is there
};

constexpr int cell_kinds = static_cast<int>(Cell::hole) + 1;

constexpr Cell number_cell(int mines_around) {
    return static_cast<Cell>(mines_around);
}

constexpr bool is_number(Cell cell) {
    return cell <= Cell::eight;
}

constexpr int number_of(Cell cell) {
    return static_cast<int>(cell);
}

constexpr bool is_open_and_safe(Cell cell) {
    return is_number(cell) || cell == Cell::silent;
}

// Whatever mark it has.
constexpr bool is_unopened(Cell cell) {
    return cell >= Cell::covered && cell <= Cell::wrong_flag && cell != Cell::exploded;
}

// Whether a click, a chord or a flood opens the cell: a question mark protects nothing.
constexpr bool can_open(Cell cell) {
    return cell == Cell::covered || cell == Cell::question;
}

// The character that stands for the cell in text boards.
constexpr char symbol_of(Cell cell) {
    return "012345678HF?X*WB#"[static_cast<int>(cell)];
}

}  // namespace sweeper
