#include "play/measures/zini.hpp"

#include <queue>
#include <utility>

namespace sweeper::play {
namespace {

// A cell's premium is the 3BV that a chord on it solves, less the clicks that takes. Premiums are
// kept up to date as cells open, so a move costs what it changes.
class GreedyPlayer {
public:
    explicit GreedyPlayer(const Layout& layout)
        : layout_(layout), grid_(layout.grid()), cells_(grid_.cells()) {
        for (int index = 0; index < grid_.cells(); ++index) {
            if (layout_.is_mine(index)) continue;
            cells_[index].premium -= layout_.mines_around(index) + 2;
            if (layout_.is_zero(index) && cells_[index].opening < 0) find_opening(index);
        }
        for (int index = 0; index < grid_.cells(); ++index) {
            if (!is_lone(index)) continue;
            ++cells_[index].premium;
            around(index, [&](int next) { ++cells_[next].premium; });
        }
        for (int index = 0; index < grid_.cells(); ++index) adjust(index, 0);
    }

    int count_clicks() {
        for (int rank = 0; rank < grid_.cells(); ++rank) {
            while (const std::optional<int> best = take_best()) chord(*best);
            const int index = at_rank(rank);
            if (cells_[index].done || !(layout_.is_zero(index) || is_lone(index))) continue;
            ++clicks_;
            open(index);
        }
        return clicks_;
    }

    const std::vector<int>& chords() const { return chords_; }

private:
    struct Place {
        int premium = 0;
        int opening = -1;   // the last one found that holds or borders the cell
        bool done = false;  // open, or flagged if it is a mine
    };

    template <class Visit>
    void around(int index, Visit visit) const {
        grid_.for_each_neighbour(grid_.point(index), visit);
    }

    // Ties go to the first cell in column order.
    int rank_of(int index) const {
        return index % grid_.width * grid_.height + index / grid_.width;
    }
    int at_rank(int rank) const { return grid_.index({rank / grid_.height, rank % grid_.height}); }
    bool is_lone(int index) const { return layout_.is_safe(index) && cells_[index].opening < 0; }

    void find_opening(int start) {
        const int opening = static_cast<int>(openings_.size());
        std::vector<int>& members = openings_.emplace_back();
        const auto join = [&](int index) {
            if (std::exchange(cells_[index].opening, opening) == opening) return;
            ++cells_[index].premium;
            members.push_back(index);
        };
        join(start);
        for (std::size_t next = 0; next < members.size();) {
            const int index = members[next++];
            if (layout_.is_zero(index)) around(index, join);
        }
    }

    void adjust(int index, int change) {
        const int premium = cells_[index].premium += change;
        if (premium >= 0 && layout_.shows_number(index)) offers_.emplace(premium, -rank_of(index));
    }

    std::optional<int> take_best() {
        for (; !offers_.empty(); offers_.pop()) {
            const int index = at_rank(-offers_.top().second);
            if (cells_[index].premium == offers_.top().first) return index;
        }
        return std::nullopt;
    }

    void open(int index) {
        if (cells_[index].done) return;
        if (layout_.is_zero(index)) {
            for (const int member : openings_[cells_[index].opening]) {
                if (std::exchange(cells_[member].done, true)) adjust(member, -1);
            }
            return;
        }
        cells_[index].done = true;
        if (is_lone(index)) {
            around(index, [&](int next) { adjust(next, -1); });
        } else {
            adjust(index, 1);
        }
    }

    void chord(int index) {
        chords_.push_back(index);
        clicks_ += cells_[index].done ? 1 : 2;
        open(index);
        around(index, [&](int next) {
            if (layout_.is_safe(next)) {
                open(next);
            } else if (layout_.is_mine(next) && !std::exchange(cells_[next].done, true)) {
                ++clicks_;
                around(next, [&](int helped) { adjust(helped, 1); });
            }
        });
    }

    const Layout& layout_;
    Grid grid_;
    std::vector<Place> cells_;
    std::vector<std::vector<int>> openings_;           // each with its border
    std::priority_queue<std::pair<int, int>> offers_;  // premium and minus rank; some are stale
    std::vector<int> chords_;
    int clicks_ = 0;
};

}  // namespace

std::optional<int> zini(const Layout& layout) {
    if (layout.grid().cells() > max_zini_cells) return std::nullopt;
    return GreedyPlayer(layout).count_clicks();
}

std::vector<int> zini_chords(const Layout& layout) {
    GreedyPlayer player(layout);
    player.count_clicks();
    return player.chords();
}

}  // namespace sweeper::play
