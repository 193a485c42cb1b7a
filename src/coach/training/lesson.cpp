#include "coach/training/lesson.hpp"

#include "coach/proof/hint.hpp"

namespace sweeper::coach {
namespace {

constexpr Grid lesson_grid{7, 5};

constexpr std::string_view guided_mines =
    "......."
    "....*.."
    "......*"
    "..*...."
    ".*...*.";

// One number at a time is enough to clear it.
constexpr std::string_view last_mines =
    "*......"
    "......."
    ".....*."
    ".*....."
    "...*..*";
constexpr Point last_start{3, 0};

struct GuidedMove {
    Move move;
    std::optional<Point> number;  // the one that proves it
};

// In the order of the pages.
constexpr std::array<GuidedMove, 5> guided_moves{{
    {{Action::open, {1, 1}}, std::nullopt},
    {{Action::mark, {2, 3}}, Point{1, 2}},
    {{Action::open, {3, 3}}, Point{2, 2}},
    {{Action::chord, {3, 3}}, Point{3, 3}},
    {{Action::open, {4, 1}}, Point{3, 2}},
}};

constexpr std::array<std::string_view, Lesson::pages + 1> page_names{
    "open", "flag", "safe", "chord", "mine", "lives", "alone", "done"};

std::string page_key(Lesson::Page page, std::string_view part) {
    return std::string("lesson.").append(page_names[static_cast<int>(page)]).append(part);
}

play::Round lesson_round(std::string_view drawn, Point start, bool left_chords) {
    Layout layout(lesson_grid);
    for (int cell = 0; cell < lesson_grid.cells(); ++cell) {
        if (drawn[cell] == '*') layout.set_mine(cell);
    }
    return play::Round({.rules = {.grid = lesson_grid, .mines = layout.mines(), .lives = 3},
                        .source = play::Source::chosen_board,
                        .layout = layout,
                        .start = start,
                        .left_chords = left_chords});
}

}  // namespace

Lesson::Lesson(bool left_chords)
    : round_(lesson_round(guided_mines, guided_moves.front().move.at, left_chords)) {}

Message Lesson::title() const {
    return {page_key(page_, "_title")};
}

void Lesson::ask_for_hint() {
    if (!has_hints()) return;
    if (const std::optional<Hint> hint = find_hint(solver::Position(round_.board())))
        hint_ = hint->steps.back();
    remark_.reset();
}

Step Lesson::instruction() const {
    if (hint_) return *hint_;
    Step step{.reason = {{page_key(page_, "_rule")}}, .conclusion = {page_key(page_, "_task")}};
    if (page_ == Page::chord && !round_.setup().left_chords) {
        step.conclusion = {"lesson.chord_with_both"};
    }
    if (page_ == Page::alone && round_.board().state != State::ready) {
        step.conclusion = {waits() ? "lesson.lost" : "lesson.keep_going"};
    }
    const std::optional<Move> move = wanted_move();
    if (!move) return step;
    if (const std::optional<Point> number = guided_moves[static_cast<int>(page_)].number) {
        step.circled = {lesson_grid.index(*number)};
    }
    const int cell = lesson_grid.index(move->at);
    if (page_ == Page::flag || page_ == Page::mine) step.mines = {cell};
    if (page_ == Page::safe) step.safe = {cell};
    if (page_ == Page::chord) {
        lesson_grid.for_each_neighbour(move->at, [&](int next) {
            if (can_open(round_.board().cells[next])) step.safe.push_back(next);
        });
    }
    return step;
}

std::optional<Move> Lesson::wanted_move() const {
    if (page_ > Page::mine) return std::nullopt;
    return guided_moves[static_cast<int>(page_)].move;
}

play::EventResult Lesson::feed(const play::Event& event) {
    if (waits()) return {};
    play::Round tried = round_;
    play::EventResult event_result = tried.play(event);
    const std::optional<Move> wanted = wanted_move();
    if (event_result.moved() && wanted && event_result.move != wanted) {
        const bool wrong_button = event_result.move->at == wanted->at;
        const bool ticked = contains(instruction().safe, lesson_grid.index(event_result.move->at));
        remark_ = {wrong_button ? "lesson.other_button"
                   : ticked     ? "lesson.safe_but_chord"
                                : "lesson.other_cell"};
        round_.play({event.time, play::EventKind::let_go});
        return {};
    }
    round_ = std::move(tried);
    if (!event_result.moved()) return event_result;

    remark_.reset();
    hint_.reset();
    if (wanted || round_.board().state == State::won) {
        page_ = static_cast<Page>(static_cast<int>(page_) + 1);
    } else if (!event_result.result.exploded.empty() && !waits()) {
        remark_ = {event_result.move->action == Action::chord ? "lesson.bad_chord" : "lesson.hit"};
    }
    if (waits()) round_.play({event.time, play::EventKind::pause});
    return event_result;
}

bool Lesson::waits() const {
    return page_ == Page::lives || round_.board().state == State::lost;
}

void Lesson::go_on() {
    if (!waits()) return;
    page_ = Page::alone;
    round_ = lesson_round(last_mines, last_start, round_.setup().left_chords);
}

}  // namespace sweeper::coach
