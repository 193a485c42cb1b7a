#include "coach/training/examples.hpp"

#include "coach/training/lesson.hpp"
#include "coach/training/skills.hpp"

namespace sweeper::coach {
namespace {

constexpr Grid excerpt_grid{6, 3};

struct DrawnExample {
    std::string_view rows;  // with a space between them
    int mines;
    Point excerpt;  // its top left cell
};

// In the order of the patterns.
constexpr std::array<DrawnExample, drill_count> drawn_examples{{
    {"HHHHHHH HHHHHHH HHHHHHH HHHHH21 1112210 0000000 0000000", 9, {1, 3}},
    {"HHHHHHH HHHHHHH HHHHHHH HHF1111 HH21000 HH10000 HH10000", 8, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH HHHH111 HHHH100 HHHH100 HHHH100", 8, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH HH22121 HH10000 HH20000 HH10000", 10, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH H312121 H100000 H200000 H100000", 11, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH HH11221 HH20000 HH20000 HH10000", 11, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH HHHHHHH HHHHF21 HHHH210 HHHH100", 8, {1, 3}},
    {"HHHHHHH HHHHHHH HHHHHHH HH113FH HH1012H HH2111H HHHHHHH", 8, {1, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH H2122FH H10012H H11112H HHHHHHH", 11, {0, 2}},
    {"HHHHHHH HHHHHHH HHHHHHH HHHHHHH HH22221 HHF1000 HH21000", 10, {1, 3}},
    {"HHHHHHH HHHHHHH H114HHH H102HHH H112HHH HHHHHHH HHHHHHH", 14, {0, 1}},
    {"001111H 001F23H 1112HHH F212HHH HHHHHHH HHHHHHH HHHHHHH", 11, {1, 0}},
    {"HH10000 HH32100 12FF100 0122100 0000000 0000000 0000000", 5, {0, 0}},
}};

solver::Position position_drawn(const DrawnExample& drawn) {
    solver::Position position(drill_grid, drawn.mines);
    for (int cell = 0; cell < drill_grid.cells(); ++cell) {
        const char symbol = drawn.rows[cell + drill_grid.point(cell).y];
        if (symbol != symbol_of(Cell::covered))
            position.cells[cell] =
                symbol == symbol_of(Cell::flag) ? Cell::flag : number_cell(symbol - '0');
    }
    return position;
}

// A supposition is best seen at the point where it breaks.
Step picture_of(const Hint& proof) {
    const auto clash = std::find_if(proof.steps.rbegin(), proof.steps.rend(),
                                    [](const Step& step) { return step.supposed; });
    if (clash == proof.steps.rend()) return gist_of(proof);
    return {.circled = numbers_lit({*clash}),
            .supposed_safe = clash->supposed_safe,
            .supposed_mines = clash->supposed_mines};
}

}  // namespace

Drill example_of(Pattern pattern) {
    const solver::Position position = position_drawn(drawn_examples[static_cast<int>(pattern)]);
    return {board_showing(position), find_hint(position).value()};
}

std::vector<Step> teach(const Drill& example) {
    Step idea = picture_of(example.solution);
    idea.reason = {{std::string("pattern.idea.").append(name_of(example.solution.pattern))}};
    idea.conclusion = {"drill.example"};
    std::vector<Step> steps = example.solution.steps;
    steps.insert(steps.begin(), std::move(idea));
    return steps;
}

Step gist_of(const Hint& proof) {
    const Step& last = proof.steps.back();
    return {.circled = last.circled.empty() ? numbers_lit(proof.steps) : last.circled,
            .boxed = last.boxed,
            .dashed = last.dashed,
            .safe = last.safe,
            .mines = last.mines};
}

Excerpt excerpt_of(Pattern pattern) {
    const Drill example = example_of(pattern);
    const Point corner = drawn_examples[static_cast<int>(pattern)].excerpt;
    solver::Position part(excerpt_grid, example.board.rules.mines);
    for (int cell = 0; cell < excerpt_grid.cells(); ++cell) {
        const Point at = excerpt_grid.point(cell);
        part.cells[cell] = example.board.at({corner.x + at.x, corner.y + at.y});
    }
    Step marks = picture_of(example.solution);
    for (Cells* cells : {&marks.circled, &marks.boxed, &marks.dashed, &marks.safe, &marks.mines,
                         &marks.supposed_safe, &marks.supposed_mines}) {
        for (int& cell : *cells) {
            const Point at = drill_grid.point(cell);
            cell = excerpt_grid.index({at.x - corner.x, at.y - corner.y});
        }
    }
    return {board_showing(part), std::move(marks)};
}

Excerpt excerpt_of_lesson() {
    Lesson lesson(true);
    while (lesson.page() != Lesson::Page::safe) {
        const Move move = lesson.wanted_move().value();
        const play::Setup& setup = lesson.round().setup();
        lesson.feed({0, play::event_kind_for(move.action),
                     play::centre_of(move.at, setup.rules.grid, setup.cell_size)});
    }
    return {lesson.round().board(), lesson.instruction()};
}

}  // namespace sweeper::coach
