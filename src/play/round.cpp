#include "play/round.hpp"

#include <utility>

namespace sweeper::play {

Round::Round(Setup setup) : setup_(std::move(setup)), game_(setup_.rules) {
    if (setup_.layout) game_.lay(*setup_.layout);
}

ClickCounts Round::effective_clicks() const {
    return game_.layout() ? clicks_.effective(*game_.layout()) : ClickCounts{};
}

BoardMeasures Round::board_measures() const {
    return game_.layout() ? measure_board(*game_.layout(), board()) : BoardMeasures{};
}

std::optional<Point> Round::cell_at(Pointer at) const {
    return cell_under(at, board().grid(), setup_.cell_size);
}

Action Round::meaning_of_left_click(std::optional<Point> cell) const {
    return setup_.left_chords && cell && is_number(board().at(*cell)) ? Action::chord
                                                                      : Action::open;
}

std::vector<int> Round::sunk_cells() const {
    const std::optional<Point> cell = cell_at(pointer_);
    const std::optional<Action> armed = mouse_.armed();
    if (!cell || !armed || board().is_over()) return {};

    std::vector<int> sunk;
    const auto press = [&](int index) {
        if (can_open(board().cells[index])) sunk.push_back(index);
    };
    press(board().grid().index(*cell));
    if (armed == Action::chord || meaning_of_left_click(cell) == Action::chord) {
        board().grid().for_each_neighbour(*cell, press);
    }
    return sunk;
}

std::optional<Gesture> Round::interpret(Mouse& mouse, const Event& event) const {
    if (paused_) return std::nullopt;
    const std::optional<Point> cell = cell_at(event.at);
    const bool can_mark = cell && game_.check({Action::mark, *cell}) == Refusal::none;
    std::optional<Gesture> gesture = mouse.feed(event.input, can_mark);
    if (gesture && gesture->action == Action::open && event.input == Input::left_up) {
        gesture->action = meaning_of_left_click(cell);
    }
    return gesture;
}

Question Round::question_for(const Event& event) const {
    Mouse rehearsal = mouse_;
    const std::optional<Gesture> gesture = interpret(rehearsal, event);
    const std::optional<Point> cell = cell_at(event.at);
    if (!gesture || !cell) return {};
    const Move move{gesture->action, *cell};
    if (!dealer::needs_ruling(game_, move)) return {};
    return [game = game_, move, seed = setup_.seed](Progress& progress) {
        return dealer::rule(game, move, seed, progress);
    };
}

Step Round::feed(const Event& event, dealer::Ruling ruling) {
    if (board().is_over()) return {.result = {.refusal = Refusal::game_over}};

    Step step{.verdict = ruling.verdict, .missed_safe = ruling.missed_safe};
    const std::optional<Gesture> gesture = interpret(mouse_, event);
    pointer_ = event.at;
    if (event.input == Input::pause) paused_ = true;
    if (event.input == Input::resume) paused_ = false;

    if (gesture && ruling.allows_move()) {
        if (ruling.layout) game_.lay(std::move(*ruling.layout));
        const std::optional<Point> cell = cell_at(event.at);
        if (cell) {
            step.move = Move{gesture->action, *cell};
            step.result = game_.apply(*step.move);
        } else {
            step.result.refusal = Refusal::off_board;
        }
        clicks_.count(*gesture, cell.has_value(), step.result, board());
        if (!first_click_ && step.result.opened > 0) first_click_ = cell;
    }

    if (board().state == State::playing && !paused_) {
        clock_.run(event.time);
    } else {
        clock_.stop(event.time);
    }
    return step;
}

dealer::Ruling Round::wait_for_ruling(const Event& event) const {
    const Question question = question_for(event);
    Progress progress;
    return question ? question(progress) : dealer::Ruling{};
}

Step Round::play(const Event& event) {
    return feed(event, wait_for_ruling(event));
}

Step Round::play(Move move, const std::function<Millis()>& now) {
    const Input input = move.action == Action::open   ? Input::open
                        : move.action == Action::mark ? Input::mark
                                                      : Input::chord;
    const Refusal refusal = game_.check(move);
    if (refusal == Refusal::off_board) return {.result = {.refusal = refusal}};
    Event event{.input = input, .at = centre_of(move.at, setup_.cell_size)};
    dealer::Ruling ruling = wait_for_ruling(event);
    event.time = now();
    return feed(event, std::move(ruling));
}

Setup Round::next_setup() const {
    Setup next = setup_;
    next.seed = next_seed(setup_.seed);
    next.retry = false;
    next.start.reset();
    if (next.source != Source::chosen_board) next.layout.reset();
    return next;
}

Setup Round::retry_setup() const {
    Setup again = setup_;
    if (board().state == State::ready) return again;
    again.layout = game_.layout();
    if (first_click_) again.start = first_click_;
    again.retry = true;
    return again;
}

}  // namespace sweeper::play
