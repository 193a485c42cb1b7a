#include "coach/proof/facts.hpp"

namespace sweeper::coach {

Facts::Facts(const solver::Position& position, const Cells& known_mines)
    : position_(&position), values_(position.cells.size()) {
    std::transform(position.cells.begin(), position.cells.end(), values_.begin(), [](Cell cell) {
        if (is_number(cell)) return Value::number;
        if (is_unopened(cell)) return Value::unknown;
        return cell == Cell::exploded ? Value::mine : Value::nothing;
    });
    for (const int cell : known_mines) values_[cell] = Value::mine;
}

int Facts::need(int number) const {
    return number == no_cell ? 0 : shown(number) - count_around(number, Value::mine);
}

bool Facts::touch(int first, int second) const {
    return grid().touch(grid().point(first), grid().point(second));
}

Cells Facts::around(int number, Value value, int other) const {
    Cells cells;
    for_each_around(number, value, other, [&](int cell) { cells.push_back(cell); });
    return cells;
}

int Facts::count_around(int number, Value value, int other) const {
    int count = 0;
    for_each_around(number, value, other, [&](int /*cell*/) { ++count; });
    return count;
}

int Facts::excess(Comparison numbers) const {
    return need(numbers.high) - need(numbers.low) -
           count_around(numbers.high, Value::unknown, numbers.low);
}

bool Facts::is_undecided(int number) const {
    const int lacking = need(number);
    return lacking > 0 && lacking < count_around(number, Value::unknown);
}

Cells Facts::settled_by(Comparison numbers, bool mine) const {
    return mine ? around(numbers.high, Value::unknown, numbers.low)
                : around(numbers.low, Value::unknown, numbers.high);
}

Cells Facts::premises_of(Comparison numbers) const {
    Cells cells = around(numbers.high, Value::safe, numbers.low);
    append(cells, around(numbers.low, Value::mine, numbers.high));
    return cells;
}

}  // namespace sweeper::coach
