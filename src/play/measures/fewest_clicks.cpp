#include "play/measures/fewest_clicks.hpp"

#include "engine/game.hpp"
#include "play/measures/board_measures.hpp"
#include "play/measures/chord_search.hpp"
#include "play/measures/zini.hpp"

namespace sweeper::play {
namespace {

// Turns a set of chords into moves, following each chain to its end before the next is begun.
class ClickWriter {
public:
    ClickWriter(const Layout& layout, const std::vector<int>& chords)
        : layout_(layout),
          grid_(layout.grid()),
          game_(rules_for(layout)),
          is_chord_(grid_.cells()) {
        game_.lay(layout);
        for (const int cell : chords) is_chord_[cell] = true;
    }

    std::vector<Move> write() && {
        for (int index = 0; index < grid_.cells(); ++index) {
            if (layout_.is_zero(index)) start_chain(index);
        }
        for (int index = 0; index < grid_.cells(); ++index) {
            if (is_chord_[index]) start_chain(index);
        }
        const std::vector<int> units = bbbv_units(layout_);
        for (int index = 0; index < grid_.cells(); ++index) {
            if (units[index] != no_unit) start_chain(index);
        }
        return std::move(moves_);
    }

private:
    bool is_covered(int index) const { return game_.board().cells[index] == Cell::covered; }

    void start_chain(int index) {
        if (is_covered(index)) click(Action::open, index);
        while (!waiting_.empty()) {
            const int cell = waiting_.back();
            waiting_.pop_back();
            chord(cell);
        }
    }

    void chord(int index) {
        bool opens = false;
        grid_.for_each_neighbour(grid_.point(index), [&](int next) {
            opens = opens || (layout_.is_safe(next) && is_covered(next));
        });
        if (!opens) return;
        grid_.for_each_neighbour(grid_.point(index), [&](int next) {
            if (layout_.is_mine(next) && is_covered(next)) click(Action::mark, next);
        });
        click(Action::chord, index);
    }

    void click(Action action, int index) {
        moves_.push_back({action, grid_.point(index)});
        for (const int changed : game_.apply(moves_.back()).changed) {
            if (is_chord_[changed]) waiting_.push_back(changed);
        }
    }

    const Layout& layout_;
    Grid grid_;
    Game game_;
    std::vector<bool> is_chord_;
    std::vector<int> waiting_;  // chords on cells that are open
    std::vector<Move> moves_;
};

}  // namespace

std::optional<std::vector<Move>> fewest_clicks(const Layout& layout, const Progress& progress) {
    if (layout.grid().cells() > max_zini_cells) return std::nullopt;
    return ClickWriter(layout, improve_chords(layout, zini_chords(layout), progress)).write();
}

}  // namespace sweeper::play
