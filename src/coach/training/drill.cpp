#include "coach/training/drill.hpp"

#include <utility>

#include "coach/proof/rows.hpp"
#include "engine/layout.hpp"
#include "solver/count/analysis.hpp"

// A drill is found rather than built: random positions are tried until one shows the pattern, and
// then its mines are moved until nothing simpler is left. The draws favour no direction, so every
// rotation and mirror image is as likely as any other.
namespace sweeper::coach {
namespace {

constexpr int most_changes = 120;
constexpr std::size_t longest_solution = 5;

// The mines, and the part of the board whose safe cells start open.
struct Sketch {
    Layout mines{drill_grid};
    std::vector<bool> cleared;
    int head_start = 0;  // how often a one-number pattern is applied in its own drill
};

bool hides_known_mines(Pattern pattern) {
    return pattern >= Pattern::reduced_one_one && pattern <= Pattern::reduced_one_two_two_one;
}

// A random rectangle, which may touch any edge.
std::vector<bool> draw_block(int shortest, int longest, Random& random) {
    const int width = shortest + random.below(longest - shortest + 1);
    const int height = shortest + random.below(longest - shortest + 1);
    const int left = random.below(drill_grid.width - width + 1);
    const int top = random.below(drill_grid.height - height + 1);
    std::vector<bool> block(drill_grid.cells());
    for (int y = top; y < top + height; ++y) {
        for (int x = left; x < left + width; ++x) block[drill_grid.index({x, y})] = true;
    }
    return block;
}

Sketch draw_sketch(Pattern pattern, Random& random) {
    // The total decides only near the end of a game, when little is covered.
    const bool ending = pattern == Pattern::mine_total;
    Sketch sketch{.cleared = ending ? draw_block(2, 4, random) : draw_block(3, 6, random),
                  .head_start = random.below(3)};
    if (ending) sketch.cleared.flip();
    const int percent_inside = ending || hides_known_mines(pattern) ? 10 : 3;
    for (int cell = 0; cell < drill_grid.cells(); ++cell) {
        const int percent = sketch.cleared[cell] ? percent_inside : 30;
        if (random.below(100) < percent) sketch.mines.set_mine(cell);
    }
    return sketch;
}

// The position after every move that one number gives, short of those that the drill is about.
solver::Position play_single_numbers(const Sketch& sketch, Pattern wanted) {
    solver::Position position(drill_grid, sketch.mines.mines());
    const auto settle = [&](int cell) {
        if (position.cells[cell] != Cell::covered) return;
        position.cells[cell] =
            sketch.mines.is_mine(cell) ? Cell::flag : number_cell(sketch.mines.mines_around(cell));
    };
    for (int cell = 0; cell < drill_grid.cells(); ++cell) {
        if (sketch.cleared[cell] && !sketch.mines.is_mine(cell)) settle(cell);
    }
    int head_start = sketch.head_start;
    for (bool moved = true; std::exchange(moved, false);) {
        for (int cell = 0; cell < drill_grid.cells(); ++cell) {
            if (!is_number(position.cells[cell])) continue;
            int lacking = number_of(position.cells[cell]);
            int covered = 0;
            drill_grid.for_each_neighbour(drill_grid.point(cell), [&](int next) {
                lacking -= position.cells[next] == Cell::flag ? 1 : 0;
                covered += position.cells[next] == Cell::covered ? 1 : 0;
            });
            if (covered == 0 || (lacking != 0 && lacking != covered)) continue;
            const Pattern rule = lacking == 0 ? Pattern::single_safe : Pattern::single_mines;
            if (rule == wanted && position.cells[cell] != Cell::zero && head_start-- <= 0) continue;
            drill_grid.for_each_neighbour(drill_grid.point(cell), settle);
            moved = true;
        }
    }
    return position;
}

// What one number or two give in a position, measured against the wanted pattern.
struct PatternMatch {
    bool shows_pattern = false;
    int simpler_moves = 0;
    std::optional<Point> where;
};

PatternMatch match_pattern(const solver::Position& position, Pattern wanted) {
    Cells flags;
    for (int cell = 0; cell < drill_grid.cells(); ++cell) {
        if (position.cells[cell] == Cell::flag) flags.push_back(cell);
    }
    const Facts facts(position, flags);
    Cells numbers{no_cell};
    for (int cell = 0; cell < drill_grid.cells(); ++cell) {
        if (is_number(position.cells[cell]) &&
            facts.count_around(cell, Facts::Value::unknown) > 0) {
            numbers.push_back(cell);
        }
    }

    // Longer proofs are not looked for here: the coach finds out whether there is one.
    PatternMatch found{.shows_pattern = wanted >= Pattern::chain};
    for (const int high : numbers) {
        for (const int low : numbers) {
            const Comparison pair{high, low};
            if (pair.is_pair() && wanted <= Pattern::single_safe) continue;
            if (high == low || facts.excess(pair) != 0) continue;
            if (facts.settled_by(pair, true).empty() && facts.settled_by(pair, false).empty()) {
                continue;
            }
            const std::optional<Explanation> row = tell_row(facts, pair);
            const Pattern pattern = row ? row->pattern : pattern_of(facts, pair);
            if (pattern < wanted) ++found.simpler_moves;
            if (pattern != wanted) continue;
            found.shows_pattern = true;
            found.where = drill_grid.point(high != no_cell ? high : low);
        }
    }
    return found;
}

bool is_worth_teaching(const Hint& hint, Pattern pattern) {
    const bool by_cases = pattern == Pattern::chain && hint.steps.size() == 1;
    return hint.pattern == pattern && hint.exact && !by_cases &&
           hint.steps.size() <= longest_solution &&
           hint.uses_total == (pattern == Pattern::mine_total);
}

std::optional<Drill> try_sketch(Pattern pattern, Random& random) {
    Sketch sketch = draw_sketch(pattern, random);
    PatternMatch best = match_pattern(play_single_numbers(sketch, pattern), pattern);
    if (!best.shows_pattern) return std::nullopt;
    for (int change = 0; change < most_changes && best.simpler_moves > 0; ++change) {
        Sketch changed = sketch;
        const int cell = random.below(drill_grid.cells());
        changed.mines.set_mine(cell, !sketch.mines.is_mine(cell));
        const PatternMatch next = match_pattern(play_single_numbers(changed, pattern), pattern);
        // Sideways steps only take mines away, or the board would fill up with them.
        const int allowed = best.simpler_moves - (changed.mines.is_mine(cell) ? 1 : 0);
        if (!next.shows_pattern || next.simpler_moves > allowed) continue;
        sketch = std::move(changed);
        best = next;
    }
    if (best.simpler_moves > 0) return std::nullopt;

    const solver::Position position = play_single_numbers(sketch, pattern);
    std::optional<Hint> hint = find_hint(position, {.focus = best.where});
    if (!hint || !is_worth_teaching(*hint, pattern)) return std::nullopt;
    return Drill{board_showing(position), std::move(*hint)};
}

}  // namespace

Board board_showing(const solver::Position& position) {
    Board board({.grid = position.grid, .mines = position.mines, .lives = 1});
    board.cells = position.cells;
    board.state = State::playing;
    for (const Cell cell : board.cells) {
        board.opened += is_number(cell) ? 1 : 0;
        board.flags += cell == Cell::flag ? 1 : 0;
    }
    return board;
}

std::optional<Drill> make_drill(Pattern pattern, Seed seed, const Progress& progress) {
    Random random(seed);
    while (!progress.cancelled) {
        if (std::optional<Drill> drill = try_sketch(pattern, random)) return drill;
    }
    return std::nullopt;
}

Marking mark_answer(const Drill& drill, Move answer) {
    const solver::Position position(drill.board);
    const solver::Analysis analysis = solver::analyse(position);
    const int cell = position.grid.index(answer.at);
    const bool says_mine = answer.action == Action::mark;
    const bool is_mine = contains(analysis.mines, cell);
    const bool is_safe = contains(analysis.safe, cell);

    Marking marking{.right = says_mine ? is_mine : is_safe, .steps = drill.solution.steps};
    if (marking.right && contains(drill.solution.cells, cell)) {
        marking.remark = {says_mine ? "drill.right_mine" : "drill.right_safe"};
        return marking;
    }
    if (marking.right) {
        marking.remark = {says_mine ? "drill.other_mine" : "drill.other_safe"};
    } else {
        marking.remark = {is_mine     ? "drill.was_mine"
                          : is_safe   ? "drill.was_safe"
                          : says_mine ? "drill.unproven_mine"
                                      : "drill.unproven_safe"};
    }
    for (Step& step : marking.steps) step.played = {cell};
    return marking;
}

}  // namespace sweeper::coach
