#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "dealer/ruling.hpp"
#include "play/clicks.hpp"
#include "play/clock.hpp"
#include "play/measures/board_measures.hpp"
#include "play/recording.hpp"

namespace sweeper::play {

// What one event did.
struct EventResult {
    std::optional<Move> move;  // set when the event asked for a move on the board
    MoveResult result;
    dealer::RulingKind ruling_kind = dealer::RulingKind::none;
    std::optional<Point> missed_safe;
    std::optional<Difficulty> nearest_grade;  // as in the ruling
    std::optional<Gesture> gesture;  // set when the event was a click, on the board or off it

    bool went_to_start = false;  // from the cell that was clicked

    // Whether it changed the board.
    bool moved() const { return move && result.accepted(); }
};

// What happened in a round besides its moves.
struct Interruptions {
    int hints = 0;
    bool paused = false;  // while the clock ran
    bool restored = false;
    bool assisted = false;
};

// The dealer's work for one event.
using Question = Work<dealer::Ruling>;

// One game as a person plays it. It follows from its setup, its events and their rulings alone.
class Round {
public:
    explicit Round(Setup setup);

    // The round as it stood after its first `events` events, without asking the dealer. Its clock
    // goes by the recorded times. Throws std::logic_error if the rulings do not fit the events.
    explicit Round(const Recording& recording, std::size_t events = all_events);

    // The round at the end, to be played on: it is paused until EventKind::resume, whose time has
    // any origin.
    static Round restore(Recording recording);

    const Setup& setup() const { return recording().setup; }
    const Recording& recording() const { return recorder_.recording(); }

    const Board& board() const { return game_.board(); }
    // The clock starts with the first opening, or in a puzzle with the first move or note.
    bool has_begun() const { return has_begun_; }
    const Notes& notes() const { return notes_; }
    bool paused() const { return paused_; }
    const Clock& clock() const { return clock_; }
    Millis last_event_time() const { return last_event_time_; }  // by the clock's origin
    Millis time_played() const { return clock_.elapsed(last_event_time_); }  // to the last event
    ClickCounts clicks() const { return clicks_.all(); }
    int flags_placed() const { return clicks_.flags(); }  // without those that a win adds
    Pointer pointer() const { return pointer_; }
    double path() const { return path_; }  // in pixels, at 16 to a cell
    const Interruptions& interruptions() const { return interruptions_; }

    // These tell of the mines, so they are not for a display until the round is over.
    ClickCounts effective_clicks() const;
    BoardMeasures board_measures() const;
    const std::optional<Layout>& layout() const { return game_.layout(); }

    // The first safe cell that was opened, unless some were given.
    std::optional<Point> first_click() const { return first_click_; }

    // The covered cells that the held buttons press down.
    std::vector<int> sunk_cells() const;

    // Empty when the event needs no ruling.
    Question question_for(const Event& event) const;

    // `ruling` is the answer to question_for(event). Where a start is marked, a first click on a
    // mine goes there instead, and on a daily board any first click does.
    EventResult feed(const Event& event, dealer::Ruling ruling);

    // Asks the dealer, waits, and feeds the event.
    EventResult play(const Event& event);

    // The same for a typed move. It asks the time after the ruling, so dealing is not on the clock.
    EventResult play(Move move, const std::function<Millis()>& now);

    // The same rules on the next board, or on the same mines. A puzzle has no next board.
    Setup next_setup() const;
    Setup retry_setup() const;

private:
    friend class Rerun;

    // The mines move by the ruling's layout or else as recorded.
    EventResult apply(const Event& event, dealer::Ruling ruling,
                      const RecordedRuling* recorded = nullptr);
    std::optional<Event> sent_to_start(Event event) const;
    void note_marker(EventKind kind);
    void pencil(Note note, Pointer at);
    void make(Gesture gesture, Pointer at, EventResult& event_result);
    void follow_pointer(Pointer at);
    dealer::Ruling wait_for_ruling(const Event& event) const;
    std::optional<Point> cell_at(Pointer at) const;
    Action meaning_of_left_click(std::optional<Point> cell) const;
    std::optional<Gesture> interpret(Mouse& mouse, const Event& event) const;

    Recorder recorder_;
    Game game_;
    Mouse mouse_;
    Pointer pointer_;
    Clock clock_;
    Millis last_event_time_ = 0;
    ClickCounter clicks_;
    bool has_begun_ = false;
    bool paused_ = false;
    Notes notes_;
    std::optional<Point> first_click_;
    Interruptions interruptions_;
    double path_ = 0;
    std::optional<Pointer> path_end_;
};

// Plays a recording event by event. It is cheap to copy, as its round records nothing again.
class Rerun {
public:
    // The recording has to outlive the rerun.
    explicit Rerun(const Recording& recording);

    const Round& round() const& { return round_; }
    Round round() && { return std::move(round_); }
    std::size_t position() const { return position_; }  // how many events have been played
    bool at_end() const { return position_ == recording_->events.size(); }

    // Throws std::logic_error if the rulings do not fit the events.
    EventResult step();
    void run_to(std::size_t position);

    // The round so far, with its recording.
    Round finish() &&;

private:
    const Recording* recording_;
    Round round_;
    std::size_t position_ = 0;
    std::size_t next_ruling_ = 0;
};

// Of the safe cells that were not given.
int percent_cleared(const Round& round);

// The board just before the move that ended the game, or else at the recording's end.
Board board_before_the_end(const Recording& recording);

// The round at the end of a recording, without a copy of it.
Round played_out(const Recording& recording);

}  // namespace sweeper::play
