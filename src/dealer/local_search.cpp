#include "dealer/local_search.hpp"

#include <cstdlib>
#include <unordered_map>
#include <unordered_set>

namespace sweeper::dealer {
namespace {

constexpr int most_flips = 48;
constexpr int branches_for_a_proof = 200;
constexpr int branches_for_a_move = 5'000;

// How many mines the flips may add or remove in all.
struct Allowance {
    int added = most_flips;
    int removed = most_flips;
};

class FlipSearch {
public:
    FlipSearch(const Game& game, int branches, Allowance allowance)
        : board_(game.board()),
          layout_(game.layout().value()),
          branches_left_(branches),
          allowance_(allowance) {}

    // Whether some flips that include this cell's leave every number right.
    bool find(int index) {
        fixed_.insert(index);
        flips_.push_back(index);
        count_flip(index, 1);
        if (mend()) return true;
        count_flip(index, -1);
        flips_.pop_back();
        return false;
    }

    bool gave_up() const { return gave_up_; }
    const std::vector<int>& flips() const { return flips_; }
    int added() const { return added_; }

private:
    template <class Visit>
    void around(int index, Visit&& visit) const {
        board_.grid().for_each_neighbour(board_.grid().point(index), visit);
    }

    void count_flip(int index, int times) {
        const int change = layout_.is_mine(index) ? -times : times;
        added_ += change;
        around(index, [&](int number) {
            if (is_number(board_.cells[number])) excess_[number] += change;
        });
    }

    // The cells whose flip brings a number nearer to right; none if they are too few to get there.
    std::vector<int> remedies(int number, int excess) const {
        std::vector<int> cells;
        cells.reserve(8);
        around(number, [&](int index) {
            if (is_unopened(board_.cells[index]) && layout_.is_mine(index) == (excess > 0) &&
                !fixed_.contains(index)) {
                cells.push_back(index);
            }
        });
        if (static_cast<int>(cells.size()) < std::abs(excess)) cells.clear();
        return cells;
    }

    // Those of the wrong number that has the fewest. Empty when no number is wrong.
    std::optional<std::vector<int>> fewest_remedies() const {
        std::optional<std::vector<int>> fewest;
        for (const int flipped : flips_) {
            around(flipped, [&](int number) {
                if (!is_number(board_.cells[number]) || excess_.at(number) == 0) return;
                std::vector<int> cells = remedies(number, excess_.at(number));
                if (!fewest || cells.size() < fewest->size()) fewest = std::move(cells);
            });
        }
        return fewest;
    }

    bool mend() {
        if (--branches_left_ < 0 || static_cast<int>(flips_.size()) > most_flips) {
            gave_up_ = true;
            return false;
        }
        const std::optional<std::vector<int>> choices = fewest_remedies();
        if (!choices) return added_ <= allowance_.added && -added_ <= allowance_.removed;
        // A choice that failed stays fixed while the later ones are tried.
        for (const int index : *choices) {
            if (find(index)) return true;
        }
        for (const int index : *choices) fixed_.erase(index);
        return false;
    }

    const Board& board_;
    const Layout& layout_;
    int branches_left_;
    Allowance allowance_;
    std::vector<int> flips_;
    std::unordered_set<int> fixed_;
    std::unordered_map<int, int> excess_;  // by number: the mines around it, less what it shows
    int added_ = 0;
    bool gave_up_ = false;
};

// The covered cells that no number sees, which can make up the mine total.
struct Unseen {
    std::vector<int> mines;
    std::vector<int> safe;
};

Unseen find_unseen(const Board& board, const Layout& layout, int except) {
    Unseen unseen;
    for (int index = 0; index < board.grid().cells(); ++index) {
        if (index == except || !is_unopened(board.cells[index])) continue;
        bool seen = false;
        board.grid().for_each_neighbour(board.grid().point(index), [&](int neighbour) {
            seen = seen || is_number(board.cells[neighbour]);
        });
        if (!seen) (layout.is_mine(index) ? unseen.mines : unseen.safe).push_back(index);
    }
    return unseen;
}

}  // namespace

bool is_locally_safe(const Game& game, int index) {
    if (game.layout().value().is_mine(index)) return false;
    FlipSearch search(game, branches_for_a_proof, {});
    return !search.find(index) && !search.gave_up();
}

std::optional<Layout> move_mine_locally(const Game& game, int index, Random& random) {
    Layout layout = game.layout().value();
    Unseen unseen = find_unseen(game.board(), layout, index);
    FlipSearch search(game, branches_for_a_move,
                      {.added = static_cast<int>(unseen.mines.size()),
                       .removed = static_cast<int>(unseen.safe.size())});
    if (!search.find(index)) return std::nullopt;

    const auto flip = [&](int cell) { layout.set_mine(cell, !layout.is_mine(cell)); };
    for (const int cell : search.flips()) flip(cell);
    std::vector<int>& spare = search.added() > 0 ? unseen.mines : unseen.safe;
    for (int owed = std::abs(search.added()); owed > 0; --owed) {
        std::swap(spare[random.below(static_cast<int>(spare.size()))], spare.back());
        flip(spare.back());
        spare.pop_back();
    }
    return layout;
}

}  // namespace sweeper::dealer
