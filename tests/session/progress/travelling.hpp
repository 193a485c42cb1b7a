#pragma once

#include <gtest/gtest.h>

#include "play/scripted_round.hpp"
#include "session/awards.hpp"
#include "session/daily.hpp"
#include "solver/count/analysis.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {

// One run of the program on a data folder, without its screens.
struct Traveller {
    explicit Traveller(const ScratchFolder& data)
        : thread(data.path()), learning(data.path(), sitting) {}

    void settle() {
        while (sitting.waiting() || journey.busy() || awards.busy() || learning.busy()) {
            sitting.poll(time);
            journey.poll();
            awards.poll();
            learning.poll();
            std::this_thread::yield();
        }
    }

    void make(Action action, int cell) {
        sitting.play({action, sitting.board().grid().point(cell)}, [this] { return time += 1000; });
        sitting.save(time);
    }

    // The first covered cell that the layout says is a mine, or safe, and that passes the test.
    template <class Test>
    std::optional<int> covered_cell(bool mine, Test passes) const {
        for (int cell = 0; cell < sitting.board().grid().cells(); ++cell) {
            if (can_open(sitting.board().cells[cell]) &&
                sitting.round().layout().value().is_mine(cell) == mine && passes(cell))
                return cell;
        }
        return std::nullopt;
    }

    void hit_a_mine() {
        make(Action::open, covered_cell(true, [](int) { return true; }).value());
    }

    void make_a_proven_move() {
        const std::optional<Point> start = sitting.round().setup().start;
        make(Action::open, sitting.board().state == State::ready
                               ? sitting.board().grid().index(start.value())
                               : solver::analyse(solver::Position(sitting.board())).safe.at(0));
    }

    void clear() {
        while (!sitting.board().is_over()) make_a_proven_move();
        settle();
    }

    const store::Feats& feats() { return learning.loaded().feats; }

    session::StoreThread thread;
    session::Session sitting{setup_on({"*..*", "....", "...."}), {}, &thread};
    session::Learning learning;
    session::Journey journey{sitting, learning};
    session::Daily daily{sitting, learning};
    session::Awards awards{sitting, learning, journey, thread};
    Millis time = 0;
};

}  // namespace sweeper::test
