#pragma once

#include <optional>
#include <vector>

#include "play/round.hpp"

namespace sweeper::play {

// When a game solved each unit of its board's 3BV, by the round's clock.
class Pace {
public:
    struct Unit {
        Point cell;                  // for an opening, its middle
        int covered = 0;             // how many of its cells still are
        std::optional<double> cost;  // its share of the wait for the move that solved it, in ms
    };

    // `mines` are those that lie there in the end.
    explicit Pace(const Layout& mines);
    Pace(const Layout& mines, const Recording& so_far);

    // `round` has just been fed the event.
    void note(const EventResult& event_result, const Round& round);

    Grid grid() const { return grid_; }
    const std::vector<Unit>& units() const { return units_; }
    int bbbv() const { return static_cast<int>(units_.size()); }
    int solved() const { return static_cast<int>(times_.size()); }
    int solved_at(Millis time) const;
    // When so many units had been solved, from 0 to solved().
    Millis time_of(int count) const { return count == 0 ? 0 : times_[count - 1]; }
    // The first cell that was opened.
    std::optional<Point> start() const { return start_; }

private:
    Grid grid_;
    std::vector<int> unit_of_cell_;
    std::vector<Unit> units_;
    std::vector<Millis> times_;  // in the order of solving
    std::optional<Point> start_;
};

// How much sooner than the rival one has come this far; negative when behind. It falls with the
// clock once the rival has done better than that with the next unit. Nothing past the point where
// the rival's game ended.
std::optional<Millis> lead_of(const Pace& own, const Pace& rival, Millis now);

// How two games stood when the shorter of them had got as far as it did.
struct Margin {
    int solved = 0;
    Millis gain = 0;
    bool cleared = false;
    bool rival_cleared = false;
};

Margin margin_of(const Pace& own, const Pace& rival);

// A block of cells, and the time saved on the units in it that both games solved.
struct RegionGain {
    Point corner;
    Grid size;
    Millis gain = 0;
};

// Both have to be of the same mines. Blocks with no such unit are left out.
std::vector<RegionGain> gains_by_region(const Pace& own, const Pace& rival);

}  // namespace sweeper::play
