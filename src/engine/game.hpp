#pragma once

#include <optional>
#include <span>

#include "engine/board.hpp"
#include "engine/layout.hpp"
#include "engine/move.hpp"

namespace sweeper {

// The default rules for a game on these mines. They may not be playable.
Rules rules_for(const Layout& layout);

// The rules of play. A game starts without mines, which are laid before its first opening.
class Game {
public:
    // Throws std::invalid_argument unless find_problems(rules) is empty.
    explicit Game(const Rules& rules);

    const Board& board() const { return board_; }
    const Rules& rules() const { return board_.rules; }

    // For the dealer and the metrics. Displays get board() and nothing else.
    const std::optional<Layout>& layout() const { return layout_; }

    // Lays the mines, or moves them. Throws std::invalid_argument if the layout does not fit the
    // rules or disagrees with a cell that is already open. A drawn shape gets its holes here.
    void lay(Layout layout);

    // The same for the layout in which these cells have gained or lost a mine, at the cost of those
    // cells alone. The first call may also mute cells. After an exception the game is of no more
    // use.
    void toggle_mines(std::span<const int> cells, std::span<const int> muted = {});

    void allow_question_marks(bool allowed) { board_.rules.question_marks = allowed; }

    // As in some other programs: a flag in the way of a flood is taken off, and its cell opens.
    void let_floods_clear_flags() { floods_clear_flags_ = true; }

    Refusal check(Move move) const;

    // The cells that an accepted move opens by itself, before any flood, in reading order.
    std::vector<int> targets(Move move) const;

    // A refused move changes nothing. Throws std::logic_error on opening before lay().
    MoveResult apply(Move move);

private:
    void take_holes(const Layout& layout);
    Refusal check_chord(Point at) const;
    void cycle_mark(int index, MoveResult& result);
    void open(int index, MoveResult& result);
    void flood(int start, MoveResult& result);
    void flood_squares(int start, MoveResult& result);
    void open_flags_beside_zeros(MoveResult& result);
    void settle(MoveResult& result);
    void finish(State outcome, MoveResult& result);

    Board board_;
    std::optional<Layout> layout_;
    int flagged_mines_ = 0;
    bool floods_clear_flags_ = false;
};

}  // namespace sweeper
