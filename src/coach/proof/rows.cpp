#include "coach/proof/rows.hpp"

namespace sweeper::coach {
namespace {

bool is_one_two(const Facts& facts, Comparison numbers) {
    const auto usable = [&](int cell) {
        return cell != no_cell && facts[cell] == Facts::Value::number && facts.is_undecided(cell);
    };
    if (!usable(numbers.high) || !usable(numbers.low) || facts.excess(numbers) != 0) return false;
    const Pattern pattern = pattern_of(facts, numbers);
    return pattern == Pattern::one_two || pattern == Pattern::reduced_one_two;
}

}  // namespace

std::optional<Explanation> tell_row(const Facts& facts, Comparison half) {
    const Grid grid = facts.grid();
    // Hexagons in a row each touch two cells of the next, which makes no such pattern.
    if (grid.kind == GridKind::hex || !is_one_two(facts, half)) return std::nullopt;
    const Point one = grid.point(half.low);
    const Point way = grid.way(one, grid.point(half.high));
    const auto along = [&](int steps) {
        const std::optional<Point> at = grid.moved(one, {steps * way.x, steps * way.y});
        return at && *at != one ? grid.index(*at) : no_cell;
    };
    for (const int twos : {1, 2}) {
        const Comparison other{along(twos), along(twos + 1)};
        if (!is_one_two(facts, other)) continue;
        const Step first = tell_comparison(facts, half, true);
        const Step second = tell_comparison(facts, other, true);

        const bool plain = pattern_of(facts, half) == Pattern::one_two &&
                           pattern_of(facts, other) == Pattern::one_two;
        Step row{.reason = {{plain ? "hint.row_plain" : "hint.row_reduced",
                             {{"row", twos == 1 ? "1–2–1" : "1–2–2–1"}}}},
                 .conclusion = {"hint.row_ends"},
                 .circled = tidied({half.low, half.high, other.high, other.low}),
                 .known_mines = first.known_mines};
        append(row.known_mines, second.known_mines);
        row.known_mines = tidied(row.known_mines);
        // The first mine lies among the second half's dashes, so both get a page of their own.
        Step both = row;
        both.reason = {{twos == 1 ? "hint.row_of_three" : "hint.row_of_four"}};
        conclude(both, {tidied({first.mines.front(), second.mines.front()}), true});
        const Pattern short_row = plain ? Pattern::one_two_one : Pattern::reduced_one_two_one;
        const Pattern long_row =
            plain ? Pattern::one_two_two_one : Pattern::reduced_one_two_two_one;
        return Explanation{twos == 1 ? short_row : long_row, {row, first, second, both}};
    }
    return std::nullopt;
}

}  // namespace sweeper::coach
