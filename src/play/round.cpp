#include "play/round.hpp"

#include <cmath>
#include <utility>

namespace sweeper::play {

Round::Round(Setup setup) : recorder_({std::move(setup)}), game_(recording().setup.rules) {
    if (const std::optional<Layout>& mines = recording().setup.layout) game_.lay(*mines);
    if (recording().setup.floods_clear_flags) game_.let_floods_clear_flags();
    for (const int cell : recording().setup.given)
        game_.apply({Action::open, board().grid().point(cell)});
}

Round::Round(const Recording& recording, std::size_t events)
    : Round([&] {
          Rerun rerun(recording);
          rerun.run_to(events);
          return std::move(rerun).finish();
      }()) {}

Round Round::restore(Recording recording) {
    Round round = played_out(recording);
    round.recorder_ = Recorder(std::move(recording));
    round.feed({round.recording().length(), EventKind::restored}, {});
    return round;
}

ClickCounts Round::effective_clicks() const {
    return game_.layout() ? clicks_.effective(*game_.layout()) : ClickCounts{};
}

BoardMeasures Round::board_measures() const {
    return game_.layout() ? measure_board(*game_.layout(), board()) : BoardMeasures{};
}

std::optional<Point> Round::cell_at(Pointer at) const {
    const std::optional<Point> cell = cell_under(at, board().grid(), setup().cell_size);
    return cell && board().at(*cell) != Cell::hole ? cell : std::nullopt;
}

Action Round::meaning_of_left_click(std::optional<Point> cell) const {
    return setup().left_chords && cell && is_number(board().at(*cell)) ? Action::chord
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
    std::optional<Gesture> gesture = mouse.feed(event.kind, can_mark);
    if (gesture && gesture->action == Action::open && event.kind == EventKind::left_up) {
        gesture->action = meaning_of_left_click(cell);
    }
    return gesture;
}

std::optional<Event> Round::sent_to_start(Event event) const {
    const std::optional<Point> start = setup().start;
    if (!start || !layout() || board().state != State::ready) return std::nullopt;

    Mouse rehearsal = mouse_;
    const std::optional<Gesture> gesture = interpret(rehearsal, event);
    const std::optional<Point> cell = cell_at(event.at);
    if (!gesture || gesture->action != Action::open || !cell || cell == start ||
        !can_open(board().at(*cell)))
        return std::nullopt;
    if (setup().source != Source::daily && !layout()->is_mine(board().grid().index(*cell)))
        return std::nullopt;

    event.at = centre_of(*start, board().grid(), setup().cell_size);
    return event;
}

Question Round::question_for(const Event& event) const {
    if (const std::optional<Event> sent = sent_to_start(event)) return question_for(*sent);

    Mouse rehearsal = mouse_;
    const std::optional<Gesture> gesture = interpret(rehearsal, event);
    const std::optional<Point> cell = cell_at(event.at);
    if (!gesture || !cell) return {};
    const Move move{gesture->action, *cell};
    if (!dealer::needs_ruling(game_, move)) return {};
    return [game = game_, move, seed = setup().seed](Progress& progress) {
        return dealer::rule(game, move, seed, progress);
    };
}

EventResult Round::feed(const Event& event, dealer::Ruling ruling) {
    if (board().is_over()) return {.result = {.refusal = Refusal::game_over}};
    if (const std::optional<Event> sent = sent_to_start(event)) {
        EventResult event_result = feed(*sent, std::move(ruling));
        event_result.went_to_start = true;
        return event_result;
    }

    if (event.kind == EventKind::pointer_move) {
        const bool idle = !has_begun_ && board().flags == 0 && !mouse_.armed();
        if (idle || paused_ || !recorder_.wants_move(event)) {
            pointer_ = event.at;
            return {};
        }
    }
    const Millis time = recorder_.record(event, ruling, layout());
    return apply({time, event.kind, event.at}, std::move(ruling));
}

void Round::note_marker(EventKind kind) {
    if (kind == EventKind::hint) ++interruptions_.hints;
    if (kind == EventKind::assist) interruptions_.assisted = true;
    if (kind == EventKind::restored) interruptions_.restored = true;
    if (pauses(kind) && kind != EventKind::restored && clock_.running())
        interruptions_.paused = true;
    if (pauses(kind)) paused_ = true;
    if (kind == EventKind::wipe_notes) notes_.clear();
    if (kind == EventKind::resume) paused_ = false;
    if (kind == EventKind::switch_question_marks) {
        game_.allow_question_marks(!board().rules.question_marks);
    }
}

void Round::pencil(Note note, Pointer at) {
    const std::optional<Point> cell = cell_at(at);
    if (!cell || paused_) return;

    has_begun_ = has_begun_ || board().state != State::ready;
    if (note == Note::none) {
        notes_.erase(board().grid().index(*cell));
    } else if (!is_supposition(note) || can_open(board().at(*cell))) {
        notes_[board().grid().index(*cell)] = note;
    }
}

void Round::make(Gesture gesture, Pointer at, EventResult& event_result) {
    const std::optional<Point> cell = cell_at(at);
    MoveResult& result = event_result.result;
    event_result.gesture = gesture;
    if (cell) {
        event_result.move = Move{gesture.action, *cell};
        result = game_.apply(*event_result.move);
    } else {
        result.refusal = Refusal::off_board;
    }

    clicks_.count(gesture, cell.has_value(), result, board());
    if (!first_click_ && result.opened > 0 && setup().given.empty()) first_click_ = cell;
    if (result.accepted() && board().state != State::ready) has_begun_ = true;
    // A note has done its work once its cell is settled.
    for (auto changed = result.changed.begin(); !notes_.empty() && changed != result.changed.end();
         ++changed)
        notes_.erase(*changed);
    if (board().is_over()) notes_.clear();
}

void Round::follow_pointer(Pointer at) {
    pointer_ = at;
    if (paused_ || !cell_at(at)) return;
    if (clock_.running() && path_end_) {
        const Grid grid = board().grid();
        const Pointer way = shortest_way(*path_end_, at, grid, setup().cell_size);
        const double across = way.x;
        const double down = way.y * grid.row_pitch();
        path_ += std::sqrt(across * across + down * down) * 16 / setup().cell_size;
    }
    path_end_ = at;
}

EventResult Round::apply(const Event& event, dealer::Ruling ruling,
                         const RecordedRuling* recorded) {
    if (board().is_over()) return {.result = {.refusal = Refusal::game_over}};

    EventResult event_result{.ruling_kind = ruling.kind,
                             .missed_safe = ruling.missed_safe,
                             .nearest_grade = ruling.nearest_grade};
    const std::optional<Gesture> gesture = interpret(mouse_, event);
    if (has_position(event.kind)) {
        follow_pointer(event.at);
    } else {
        note_marker(event.kind);
    }
    if (const std::optional<Note> note = note_of(event.kind)) pencil(*note, event.at);

    if (gesture && ruling.allows_move()) {
        if (ruling.layout) game_.lay(std::move(*ruling.layout));
        if (recorded != nullptr && recorded->toggled != CellList())
            game_.toggle_mines(recorded->toggled, recorded->muted);
        make(*gesture, event.at, event_result);
    }

    last_event_time_ = event.time;
    if (has_begun_ && !board().is_over() && !paused_) {
        clock_.run(event.time);
    } else {
        clock_.stop(event.time);
    }
    return event_result;
}

dealer::Ruling Round::wait_for_ruling(const Event& event) const {
    const Question question = question_for(event);
    Progress progress;
    return question ? question(progress) : dealer::Ruling{};
}

EventResult Round::play(const Event& event) {
    return feed(event, wait_for_ruling(event));
}

EventResult Round::play(Move move, const std::function<Millis()>& now) {
    const Refusal refusal = game_.check(move);
    if (refusal == Refusal::off_board || refusal == Refusal::hole)
        return {.result = {.refusal = refusal}};
    Event event{.kind = event_kind_for(move.action),
                .at = centre_of(move.at, board().grid(), setup().cell_size)};
    dealer::Ruling ruling = wait_for_ruling(event);
    event.time = now();
    return feed(event, std::move(ruling));
}

Setup Round::next_setup() const {
    if (setup().source == Source::puzzle) return retry_setup();

    Setup next = setup();
    next.seed = next_seed(setup().seed);
    // A chosen board stays, and once it has been played its mines are known.
    const bool played = next.retry || board().state != State::ready;
    next.retry = next.source == Source::chosen_board && played;
    next.practice = Practice::none;
    next.floods_clear_flags = false;
    if (next.source == Source::daily || next.source == Source::imported) {
        next.source = Source::fresh_seed;
    }
    if (next.source != Source::chosen_board) {
        next.layout.reset();
        next.start.reset();
        if (next.rules.shape == Shape::drawn) next.rules.shape = Shape::full;
    }
    return next;
}

Setup Round::retry_setup() const {
    Setup again = setup();
    again.floods_clear_flags = false;
    if (again.source == Source::puzzle) again.practice = Practice::none;
    if (!has_begun_) return again;
    again.layout = game_.layout();
    if (!again.start) again.start = first_click_;
    again.retry = true;
    return again;
}

Rerun::Rerun(const Recording& recording) : recording_(&recording), round_(recording.setup) {}

EventResult Rerun::step() {
    const std::vector<RecordedRuling>& rulings = recording_->rulings;
    const bool ruled = next_ruling_ < rulings.size() && rulings[next_ruling_].event == position_;
    const Event& event = recording_->events[position_++];
    if (!ruled) return round_.apply(event, {});
    const RecordedRuling& ruling = rulings[next_ruling_++];
    return round_.apply(event, {.kind = ruling.kind, .missed_safe = ruling.missed_safe}, &ruling);
}

void Rerun::run_to(std::size_t position) {
    while (position_ < position && !at_end()) step();
}

Round Rerun::finish() && {
    round_.recorder_ = Recorder(recording_->cut(position_));
    return std::move(round_);
}

int percent_cleared(const Round& round) {
    const auto given = static_cast<int>(round.setup().given.size());
    const Board& board = round.board();
    return 100 * (board.opened - given) / std::max(1, board.safe_cells() - given);
}

Board board_before_the_end(const Recording& recording) {
    Rerun rerun(recording);
    while (!rerun.at_end() && !rerun.round().board().is_over()) rerun.step();
    if (!rerun.round().board().is_over()) return rerun.round().board();
    return Round(recording, std::max<std::size_t>(rerun.position(), 1) - 1).board();
}

Round played_out(const Recording& recording) {
    Rerun rerun(recording);
    rerun.run_to(all_events);
    return std::move(rerun).round();
}

}  // namespace sweeper::play
