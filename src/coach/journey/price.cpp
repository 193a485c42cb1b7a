#include "coach/journey/price.hpp"

#include <algorithm>

namespace sweeper::coach::composer {
namespace {

// The forms of one number, of two, of more and of the total lie in this order.
constexpr int first_pair_form = 2;
constexpr int first_chain_form = 14;
constexpr int first_count_form = 52;

int need_of(const Field& field, int number) {
    return count_of(field[number].hidden_mines());
}

// 0 for safe cells, 1 for mines and 2 for both.
int yield_of(std::span<const int> decided, const Layout& layout) {
    const auto mines =
        std::count_if(decided.begin(), decided.end(), [&](int at) { return layout.is_mine(at); });
    return mines == 0 ? 0 : mines == std::ssize(decided) ? 1 : 2;
}

bool are_side_by_side(Grid grid, int first, int second) {
    const Point a = grid.point(first);
    const Point b = grid.point(second);
    return grid.kind == GridKind::hex ? grid.touch(a, b) : grid.squared_distance(a, b) == 1;
}

Price price_of_pair(int first, int second, int yield, const Field& field) {
    const Layout& layout = field.layout();
    const int apart = are_side_by_side(layout.grid(), first, second) ? 0 : 1;
    const int heavy = std::min(need_of(field, first), need_of(field, second)) > 1 ? 1 : 0;
    int cost = lowest_cost(2) + yield + 3 * apart + 3 * heavy;
    for (const int number : {first, second})
        cost += need_of(field, number) < layout.mines_around(number) ? 1 : 0;
    return {cost, first_pair_form + 4 * yield + 2 * apart + heavy};
}

}  // namespace

Price price_of(const Balance& proof, std::span<const int> decided, const Field& field) {
    const int first = proof.slots[0].number;
    if (proof.size == 1) {
        const int form = proof.slots[0].sign > 0 ? 1 : 0;
        return {form, form};
    }
    const int yield = yield_of(decided, field.layout());
    if (proof.size == 2) return price_of_pair(first, proof.slots[1].number, yield, field);

    int cost = lowest_cost(proof.size) + yield;
    int added = 0;
    for (const auto& [number, sign] : proof.terms()) {
        cost += 2 * (need_of(field, number) - 1);
        added += sign > 0 ? 1 : 0;
    }
    const int length = std::min(proof.size, 5) - 3;
    return {cost, first_chain_form + 12 * length + 3 * std::clamp(added - 1, 0, 3) + yield};
}

Price price_of(const HeadCount& proof) {
    const int reversed = proof.finds_mines ? 1 : 0;
    return {4 + 5 * proof.numbers + 4 * reversed, first_count_form + 2 * proof.numbers + reversed};
}

}  // namespace sweeper::coach::composer
