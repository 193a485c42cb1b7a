#pragma once

#include <functional>
#include <optional>

#include "dealer/ruling.hpp"
#include "play/board_measures.hpp"
#include "play/clicks.hpp"
#include "play/clock.hpp"
#include "play/setup.hpp"

namespace sweeper::play {

// What one event did.
struct Step {
    std::optional<Move> move;  // set when the event asked for a move on the board
    MoveResult result;
    dealer::Verdict verdict = dealer::Verdict::none;
    std::optional<Point> missed_safe;
};

// The dealer's work for one event. It owns all it needs, so it can run on another thread.
using Question = std::function<dealer::Ruling(Progress&)>;

// One game as a person plays it. It follows from its setup, its events and their rulings alone.
class Round {
public:
    explicit Round(Setup setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return game_.board(); }
    bool paused() const { return paused_; }
    const Clock& clock() const { return clock_; }
    ClickCounts clicks() const { return clicks_.all(); }

    // These tell of the mines, so they are not for a display until the round is over.
    ClickCounts effective_clicks() const;
    BoardMeasures board_measures() const;

    // The covered cells that the held buttons press down.
    std::vector<int> sunk_cells() const;

    // Empty when the event needs no ruling.
    Question question_for(const Event& event) const;

    // `ruling` is the answer to question_for(event).
    Step feed(const Event& event, dealer::Ruling ruling);

    // Asks the dealer, waits, and feeds the event.
    Step play(const Event& event);

    // The same for a typed move. It asks the time after the ruling, so dealing is not on the clock.
    Step play(Move move, const std::function<Millis()>& now);

    // The same rules on the next board, or on the same mines.
    Setup next_setup() const;
    Setup retry_setup() const;

private:
    dealer::Ruling wait_for_ruling(const Event& event) const;
    std::optional<Point> cell_at(Pointer at) const;
    Action meaning_of_left_click(std::optional<Point> cell) const;
    std::optional<Gesture> interpret(Mouse& mouse, const Event& event) const;

    Setup setup_;
    Game game_;
    Mouse mouse_;
    Pointer pointer_;
    Clock clock_;
    ClickCounter clicks_;
    bool paused_ = false;
    std::optional<Point> first_click_;
};

}  // namespace sweeper::play
