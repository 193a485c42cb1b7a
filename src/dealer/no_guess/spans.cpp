#include "dealer/no_guess/spans.hpp"

namespace sweeper::dealer {

std::vector<Span> spans_for(const Rules& rules, int attempt, Random& random) {
    constexpr int first_start = 5;
    constexpr int last_start = 80;
    constexpr int fewest_cells_for_two = 150;
    constexpr int fewest_cells_for_four = 400;

    const int cells = rules.grid.cells() - count_holes(rules.grid, rules.shape);
    const bool evil = rules.difficulty == Difficulty::evil;
    if (cells > most_cells_with_spread_stalls || attempt >= last_choosy_attempt) {
        if (evil) return {{0, 30}, {0, 60}, {0, 100}};
        return {};
    }
    const bool pure = attempt < pure_attempts;
    const int count = evil ? (cells >= fewest_cells_for_four && pure ? 4 : 3)
                           : (cells >= fewest_cells_for_two ? 2 : 1);
    // Few places on a small board of hexagons have room for a nook.
    const int length = rules.grid.kind == GridKind::hex && cells < fewest_cells_for_four ? 35 : 20;
    const int part = (last_start - first_start) / count;
    const int widening =
        pure ? 0 : 100 * (attempt - pure_attempts) / (last_choosy_attempt - pure_attempts);
    std::vector<Span> spans;
    for (int nth = 0; nth < count; ++nth) {
        const int start = first_start + nth * part + random.below(part);
        spans.push_back({start * (100 - widening) / 100, start + length});
    }
    spans.back().to += widening;
    return spans;
}

}  // namespace sweeper::dealer
