#include "capi/boundary.hpp"

namespace sweeper::capi {
namespace {

static_assert(MS_GRID_WRAP == static_cast<int>(GridKind::wrap) &&
              MS_SHAPE_HEART == static_cast<int>(Shape::heart) &&
              MS_GRADE_EVIL == static_cast<int>(Difficulty::evil));

int error_of(const RulesProblem& problem) {
    if (problem.kind == RulesProblem::Kind::too_small_for_shape) return MS_ERROR_SHAPE;
    if (problem.rule == "mines") return MS_ERROR_MINES;
    if (problem.rule == "lives") return MS_ERROR_LIVES;
    if (problem.rule == "damage") return MS_ERROR_DAMAGE;
    if (problem.rule == "silent") return MS_ERROR_SILENT;
    if (problem.rule == "difficulty") return MS_ERROR_GRADE;
    return problem.rule == "first_click" ? MS_ERROR_FIRST_CLICK : MS_ERROR_SIZE;
}

template <class Choice>
Choice choice_of(int value, int last, int error) {
    require(value >= 0 && value <= last, error);
    return static_cast<Choice>(value);
}

}  // namespace

void write_clicks(std::span<const ms_click> all, ms_click* clicks, std::size_t capacity,
                  std::size_t* count) {
    require(count != nullptr, MS_ERROR_NULL);
    *count = all.size();
    if (clicks == nullptr) return;
    require(capacity >= all.size(), MS_ERROR_BUFFER_TOO_SMALL);
    for (std::size_t index = 0; index < all.size(); ++index) write_sized(all[index], clicks, index);
}

ms_click click_of(Move move, std::int64_t time) {
    return {
        .action = static_cast<int>(move.action), .x = move.at.x, .y = move.at.y, .time_ms = time};
}

void require_room(const void* buffer, std::size_t capacity, Grid grid) {
    require(buffer != nullptr, MS_ERROR_NULL);
    require(capacity >= static_cast<std::size_t>(grid.cells()), MS_ERROR_BUFFER_TOO_SMALL);
}

Grid grid_of(int width, int height, int kind) {
    const Grid grid{width, height, choice_of<GridKind>(kind, MS_GRID_WRAP, MS_ERROR_GRID)};
    require(std::min(width, height) >= 1 && std::max(width, height) <= max_side, MS_ERROR_SIZE);
    require(std::min(width, height) >= grid.neighbourhood().shortest_side, MS_ERROR_GRID);
    return grid;
}

void take_play_rules(const ms_rules& given, Rules& rules) {
    rules.lives = given.lives;
    rules.damage = given.damage;
    rules.question_marks = given.question_marks != 0;
    rules.win_by_flags = given.win_by_flags != 0;
}

void require_playable(const Rules& rules) {
    const std::vector<RulesProblem> problems = find_problems(rules);
    if (!problems.empty()) throw Refused{error_of(problems.front())};
}

Rules rules_of(const ms_setup* setup) {
    const ms_rules& given = checked(setup).rules;
    Rules rules{.mines = given.mines,
                .mode = choice_of<Mode>(given.mode, MS_MODE_STRICT, MS_ERROR_MODE),
                .first_click = choice_of<FirstClick>(given.first_click, MS_FIRST_CLICK_ANY,
                                                     MS_ERROR_FIRST_CLICK),
                .difficulty = choice_of<Difficulty>(setup->grade, MS_GRADE_EVIL, MS_ERROR_GRADE),
                .shape = choice_of<Shape>(setup->shape, MS_SHAPE_HEART, MS_ERROR_SHAPE),
                .silent = setup->silent};
    rules.grid = grid_of(given.width, given.height, setup->grid);
    take_play_rules(given, rules);
    require_playable(rules);
    return rules;
}

Layout layout_of(const ms_layout* layout) {
    require(checked(layout).cells != nullptr, MS_ERROR_NULL);
    Layout mines(grid_of(layout->width, layout->height, layout->grid));
    for (int index = 0; index < mines.grid().cells(); ++index) {
        switch (layout->cells[index]) {
        case '.': break;
        case '*': mines.set_mine(index); break;
        case 'B': mines.set_muted(index); break;
        case '#': mines.cut_hole(index); break;
        default: throw Refused{MS_ERROR_CELL};
        }
    }
    require(mines.mines() > 0 && mines.safe_cells() > 0, MS_ERROR_MINES);
    return mines;
}

void write_layout(const Layout& layout, char* cells) {
    for (int index = 0; index < layout.grid().cells(); ++index) cells[index] = layout.symbol(index);
}

}  // namespace sweeper::capi
