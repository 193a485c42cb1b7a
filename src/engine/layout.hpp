#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/cell.hpp"
#include "engine/shape.hpp"

namespace sweeper {

// Where the mines lie, with what each cell would show.
//
// Its *ground* is the holes and the muted cells. A muted cell is silent unless it holds a mine, so
// mines can move without telling anything by where the silent cells are.
class Layout {
public:
    explicit Layout(Grid grid, Shape shape = Shape::full);

    friend bool operator==(const Layout&, const Layout&) = default;

    Grid grid() const { return grid_; }
    int mines() const { return mines_; }
    int holes() const { return holes_; }
    int muted() const { return muted_; }
    int safe_cells() const { return grid_.cells() - holes_ - mines_; }
    // Squares, all of which are there and show their numbers.
    bool is_plain() const { return grid_.kind == GridKind::square && holes_ + muted_ == 0; }

    bool is_mine(int index) const { return (cells_[index] & mine_bit) != 0; }
    bool is_hole(int index) const { return (cells_[index] & hole_bit) != 0; }
    bool is_muted(int index) const { return (cells_[index] & mute_bit) != 0; }
    bool is_safe(int index) const { return (cells_[index] & (mine_bit | hole_bit)) == 0; }
    bool shows_number(int index) const { return cells_[index] < mine_bit; }
    int mines_around(int index) const { return cells_[index] & (mine_bit - 1); }
    // It shows a number, and has no mine next to it.
    bool is_zero(int index) const { return cells_[index] == 0; }
    // Of a safe cell, once it is open.
    Cell shown(int index) const { return std::min(static_cast<Cell>(cells_[index]), Cell::silent); }

    // The character that stands for the cell in text.
    char symbol(int index) const {
        return is_mine(index) ? '*' : is_hole(index) ? '#' : is_muted(index) ? 'B' : '.';
    }

    // A hole is neither a mine nor muted, and is never made one.
    void set_mine(int index, bool mine = true);
    void set_muted(int index, bool muted = true);
    void cut_hole(int index);

    // The same ground, with no mines or with those of another layout.
    Layout ground() const;
    Layout with_mines_of(const Layout& other) const;

private:
    static constexpr std::uint8_t mine_bit = 16;
    static constexpr std::uint8_t mute_bit = 32;
    static constexpr std::uint8_t hole_bit = 64;

    Grid grid_;
    int mines_ = 0;
    int holes_ = 0;
    int muted_ = 0;
    std::vector<std::uint8_t> cells_;
};

}  // namespace sweeper
