#include "formats/community/plain_game.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/swept_flags.hpp"
#include "formats/native/refusals.hpp"

namespace sweeper::formats {
namespace {

using play::EventKind;

[[noreturn]] void refuse_game(std::string key, std::string_view format) {
    throw Error({std::move(key), {{"format", format}}});
}

// One event of the game as it was played, at its time without the pauses.
struct Moment {
    play::Event event;
    std::optional<play::Gesture> gesture;
    bool on_board = false;
    bool on_question_mark = false;
    bool flag_is_swept = false;  // by a later flood, which in these formats would stop at it
};

std::vector<Moment> moments_of(const play::Recording& recording, std::string_view format) {
    std::vector<Moment> moments;
    moments.reserve(recording.events.size());
    const std::set<std::size_t> swept = swept_flags(recording);
    play::Rerun rerun(recording);
    const Board& board = rerun.round().board();
    Millis paused_for = 0;
    Millis last = 0;
    while (!rerun.at_end() && !board.is_over()) {
        const play::Event& event = recording.events[rerun.position()];
        const bool paused = rerun.round().paused();
        if (paused) paused_for += event.time - last;
        last = event.time;
        const std::optional<Point> cell =
            cell_under(event.at, board.grid(), recording.setup.cell_size);
        const bool on_question_mark = cell && board.at(*cell) == Cell::question;
        const play::EventResult event_result = rerun.step();
        if (board.exploded > 0 && board.state != State::lost) {
            refuse_game("export.survived_hit", format);
        }
        if (paused && event.kind != EventKind::switch_question_marks) continue;
        const play::Pointer at =
            has_position(event.kind) || moments.empty() ? event.at : moments.back().event.at;
        moments.push_back({{event.time - paused_for, event.kind, at},
                           event_result.gesture,
                           cell.has_value(),
                           on_question_mark,
                           swept.contains(rerun.position() - 1)});
    }
    return moments;
}

void add_click(std::vector<play::Event>& events, const play::Event& when, Action action) {
    const int press = 1 + 2 * static_cast<int>(action);
    add_event(events, {when.time, mouse_events[press], when.at});
    add_event(events, {when.time, mouse_events[press + 1], when.at});
}

void add_other(std::vector<play::Event>& events, play::Event event, bool has_question_marks) {
    if (event.kind != EventKind::switch_question_marks || !has_question_marks) {
        event.kind = EventKind::pointer_move;
    }
    add_event(events, event);
}

// Keeps every press and release where it was.
std::vector<play::Event> with_own_presses(const std::vector<Moment>& moments,
                                          bool has_question_marks) {
    std::vector<play::Event> events;
    bool left_held = false;
    for (const Moment& moment : moments) {
        play::Event event = moment.event;
        if (event.kind == EventKind::both_down) {
            event.kind = left_held ? EventKind::right_down : EventKind::left_down;
        }
        if (event.kind == EventKind::left_down) left_held = true;
        if (event.kind == EventKind::left_up) left_held = false;

        const bool is_plain =
            std::find(mouse_events.begin(), mouse_events.end(), event.kind) != mouse_events.end();
        // A middle release off the board does nothing, and some readers abort on it.
        if (is_plain && (moment.on_board || event.kind != EventKind::middle_up)) {
            add_event(events, event);
        } else if (moment.gesture && moment.on_board) {
            add_click(events, event, moment.gesture->action);
        } else {
            add_other(events, event, has_question_marks);
        }
    }
    return events;
}

// Writes each click as a press and release of its own button, whatever made it.
std::vector<play::Event> with_single_clicks(const std::vector<Moment>& moments,
                                            bool has_question_marks) {
    std::vector<play::Event> events;
    std::optional<std::size_t> last_right_press;
    for (const Moment& moment : moments) {
        add_other(events, moment.event, has_question_marks);
        if (!moment.gesture) continue;
        const Action action = moment.gesture->action;
        if (moment.gesture->takes_back_right && last_right_press) {
            events[*last_right_press].kind = EventKind::pointer_move;
            events[*last_right_press + 1].kind = EventKind::pointer_move;
        }
        if (action == Action::chord && !moment.on_board) continue;

        play::Event click = moment.event;
        const bool clears_question_mark =
            action == Action::mark && moment.on_question_mark && !has_question_marks;
        if (clears_question_mark || moment.flag_is_swept) {
            click.at = {-1, -1};  // off the board it still counts, and sets no flag
        }
        if (moment.event.kind == EventKind::right_down) last_right_press = events.size();
        add_click(events, click, action);
    }
    return events;
}

bool same_result(const play::Round& first, const play::Round& second) {
    const auto same_cell = [](Cell one, Cell other) {
        return one == other || (can_open(one) && can_open(other));
    };
    const std::vector<Cell>& cells = first.board().cells;
    return first.board().state == second.board().state && first.clicks() == second.clicks() &&
           first.effective_clicks() == second.effective_clicks() &&
           first.flags_placed() == second.flags_placed() &&
           first.time_played() == second.time_played() &&
           std::equal(cells.begin(), cells.end(), second.board().cells.begin(), same_cell);
}

}  // namespace

PlainGame retell(const play::Recording& recording, std::string_view format,
                 bool has_question_marks) {
    const play::Round played = played_out(recording);
    const Board& board = played.board();
    if (board.state == State::ready) refuse_game("export.not_started", format);
    if (!recording.setup.given.empty()) refuse_game("export.cannot_hold.given", format);
    require_plain(played.layout().value(), format);
    const std::vector<Moment> moments = moments_of(recording, format);
    if (board.state == State::won && board.opened < board.safe_cells()) {
        refuse_game("export.won_by_flags", format);
    }

    play::Recording plain{imported_setup(*played.layout(),
                                         has_question_marks && recording.setup.rules.question_marks,
                                         recording.setup.cell_size)};
    for (const auto& attempt : {with_own_presses, with_single_clicks}) {
        plain.events = tidy_events(attempt(moments, has_question_marks));
        const play::Round retold = played_out(plain);
        if (!same_result(played, retold)) continue;
        const play::Metrics metrics = measure(retold);
        return {std::move(plain), metrics, board.state, retold.last_event_time() - metrics.time};
    }
    refuse_game(recording.setup.floods_clear_flags ? "export.swept_flag" : "export.figures_differ",
                format);
}

void require_byte_sides(Grid grid, std::string_view format) {
    constexpr int longest = 255;
    if (grid.width <= longest && grid.height <= longest) return;
    throw Error({"export.too_large", {{"format", format}, {"side", longest}}});
}

}  // namespace sweeper::formats
