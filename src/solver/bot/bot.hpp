#pragma once

#include <map>

#include "solver/bot/move_chooser.hpp"

namespace sweeper::solver {

// Follows a game move by move, so that a safe move costs only what it changes. Its guesses are
// those of best_move(), and earlier games change only its speed. Use one for each thread.
class Bot {
public:
    enum class Depth : std::uint8_t { until_a_cell_is_safe, all_that_follows };

    struct Proven {
        std::vector<int> safe;
        std::vector<int> mines;
    };

    struct Guess {
        int cell;
        double risk;
    };

    explicit Bot(const Effort& effort = {}) : chooser_(effort) {}

    void start(Position position);

    // A cell has been opened.
    void see(int index, Cell shown);

    const Position& position() const { return position_; }

    // The covered cells that it has not named before. The safe ones have to be opened and seen
    // before the next call.
    const Proven& prove(Depth depth, const Budget& budget = {});

    // For when prove() has just found no safe cell in a game that goes on.
    Guess guess(const Budget& budget = {});

private:
    bool collect_decided();
    int choose(const Budget& budget);

    Position position_{{1, 1}, 0};
    Knowledge knowledge_{position_};
    std::size_t collected_ = 0;  // of knowledge_.decided()
    Proven proven_;
    Counter counter_;
    MoveChooser chooser_;
    std::map<std::vector<int>, int> openings_;
};

}  // namespace sweeper::solver
