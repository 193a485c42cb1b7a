#include "engine/scatter.hpp"
#include "formats/community/imported.hpp"
#include "play/round.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

class ModelPlayer {
public:
    ModelPlayer(const play::Setup& setup, int interval, int pace)
        : round_(setup), interval_(interval), steps_(pace / interval) {}

    const Board& board() const { return round_.board(); }
    const std::vector<play::Event>& events() const { return events_; }

    void click(Action action, int index) {
        const play::Pointer from = last_.at;
        const play::Pointer to = play::centre_of(board().grid().point(index), Grid{}, 16);
        for (int step = 1; step <= steps_ && !events_.empty(); ++step) {
            last_.time += interval_;
            add(play::EventKind::pointer_move, {from.x + (to.x - from.x) * step / steps_,
                                                from.y + (to.y - from.y) * step / steps_});
        }
        const int press = 1 + 2 * static_cast<int>(action);
        add(formats::mouse_events[press], to);
        if (board().state == State::playing) last_.time += 20;
        add(formats::mouse_events[press + 1], to);
    }

private:
    void add(play::EventKind input, play::Pointer at) {
        last_ = {last_.time, input, at};
        events_.push_back(last_);
        round_.play(last_);
    }

    play::Round round_;
    int interval_;
    int steps_;
    play::Event last_;
    std::vector<play::Event> events_;
};

}  // namespace

formats::Replay model_game(Grid grid, int mines, Seed seed, int interval, int pace) {
    Random random(seed);
    const Layout layout = scatter({.grid = grid, .mines = mines}, {0, 0}, random);
    const play::Setup setup = formats::imported_setup(layout, false);
    ModelPlayer player(setup, interval, pace);
    for (int index = 0; index < grid.cells() && !player.board().is_over(); ++index) {
        const Board& board = player.board();
        if (board.cells[index] == Cell::covered) {
            player.click(layout.is_mine(index) ? Action::mark : Action::open, index);
        } else if (layout.mines_around(index) == 1) {
            player.click(Action::chord, index);
        }
    }
    return {{setup, formats::tidy_events(player.events())}, "Ada"};
}

}  // namespace sweeper::test
