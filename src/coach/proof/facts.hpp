#pragma once

#include "coach/proof/cells.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::coach {

constexpr int no_cell = -1;

// Two numbers compared. When `high` needs as many more mines than `low` as it has cells of its own,
// those are mines and the cells that only `low` touches are safe. One number alone is the case in
// which the other is no_cell.
struct Comparison {
    int high = no_cell;
    int low = no_cell;

    bool is_pair() const { return high != no_cell && low != no_cell; }
};

// A position with the covered cells that have been settled.
class Facts {
public:
    // Holes and open silent cells are `nothing`.
    enum class Value : std::uint8_t { unknown, safe, mine, number, nothing };

    // The position has to outlive the facts.
    Facts(const solver::Position& position, const Cells& known_mines);

    const solver::Position& position() const { return *position_; }
    Grid grid() const { return position_->grid; }
    Value operator[](int cell) const { return values_[cell]; }
    void settle(int cell, bool mine) { values_[cell] = mine ? Value::mine : Value::safe; }

    int shown(int number) const { return number_of(position_->cells[number]); }
    // The mines that a number still lacks.
    int need(int number) const;
    bool touch(int first, int second) const;

    // The neighbours of `number` with this value that `other` does not touch.
    Cells around(int number, Value value, int other = no_cell) const;
    int count_around(int number, Value value, int other = no_cell) const;

    // 0 when the comparison settles cells; above that, it cannot be met.
    int excess(Comparison numbers) const;
    // Whether a number neither settles its cells alone nor is broken.
    bool is_undecided(int number) const;
    // The unknown cells that a comparison without excess makes mines, or safe.
    Cells settled_by(Comparison numbers, bool mine) const;
    // The settled cells on which a comparison rests.
    Cells premises_of(Comparison numbers) const;

private:
    template <class Visit>
    void for_each_around(int number, Value value, int other, Visit&& visit) const {
        if (number == no_cell) return;
        grid().for_each_neighbour(grid().point(number), [&](int cell) {
            if (values_[cell] == value && (other == no_cell || !touch(cell, other))) visit(cell);
        });
    }

    const solver::Position* position_;
    std::vector<Value> values_;
};

}  // namespace sweeper::coach
