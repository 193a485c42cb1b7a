#include "dealer/grade_model.hpp"

#include <algorithm>
#include <vector>

#include "solver/count/analysis.hpp"
#include "support/any_grid.hpp"

namespace sweeper::test {
namespace {

struct OpenNumber {
    std::vector<int> cells;
    int need = 0;
};

class ModelPlay {
public:
    ModelPlay(const Layout& layout, Point first)
        : layout_(layout), seen_(layout.grid(), layout.mines()) {
        for (int index = 0; index < layout.grid().cells(); ++index) {
            around_.push_back(neighbours_by_distance(layout.grid(), index));
            if (layout.is_hole(index)) seen_.cells[index] = Cell::hole;
        }
        settle({layout.grid().index(first)});
    }

    std::optional<Difficulty> grade() && {
        while (use_singles()) {
        }
        if (is_over()) return Difficulty::easy;
        int stalls = 0;
        bool early_chain = false;
        while (true) {
            while (use_singles() || use_a_pair()) {
            }
            if (is_over()) break;
            const solver::Analysis analysis = solver::analyse(seen_);
            if (analysis.safe.empty()) return std::nullopt;
            ++stalls;
            early_chain =
                early_chain || (4 * covered(false) > layout_.safe_cells() &&
                                std::any_of(analysis.safe.begin(), analysis.safe.end(),
                                            [&](int cell) { return !can_be_mine(cell); }));
            settle(analysis.safe);
            settle(analysis.mines);
        }
        if (stalls == 0) return Difficulty::medium;
        return stalls >= 3 && early_chain ? Difficulty::evil : Difficulty::hard;
    }

private:
    int covered(bool mines) const {
        int count = 0;
        for (int index = 0; index < layout_.grid().cells(); ++index)
            count += seen_.is_covered(index) && layout_.is_mine(index) == mines ? 1 : 0;
        return count;
    }

    bool is_over() const { return covered(true) == 0 || covered(false) == 0; }

    void settle(const std::vector<int>& cells) {
        for (const int cell : cells)
            seen_.cells[cell] = layout_.is_mine(cell) ? Cell::exploded : layout_.shown(cell);
    }

    std::vector<OpenNumber> clues() const {
        std::vector<OpenNumber> all;
        for (int index = 0; index < layout_.grid().cells(); ++index) {
            if (!is_number(seen_.cells[index])) continue;
            OpenNumber clue{.need = number_of(seen_.cells[index])};
            for (const int next : around_[index]) {
                if (seen_.is_covered(next)) clue.cells.push_back(next);
                if (seen_.cells[next] == Cell::exploded) --clue.need;
            }
            if (!clue.cells.empty()) all.push_back(std::move(clue));
        }
        return all;
    }

    bool use_singles() {
        bool any = false;
        for (const OpenNumber& clue : clues()) {
            if (clue.need != 0 && clue.need != std::ssize(clue.cells)) continue;
            settle(clue.cells);
            any = true;
        }
        return any;
    }

    // Tries every count of mines in the cells that the two share.
    bool use_a_pair() {
        const std::vector<OpenNumber> all = clues();
        for (const OpenNumber& one : all) {
            for (const OpenNumber& other : all) {
                std::vector<int> own;
                std::set_difference(one.cells.begin(), one.cells.end(), other.cells.begin(),
                                    other.cells.end(), std::back_inserter(own));
                const auto shared = std::ssize(one.cells) - std::ssize(own);
                if (shared == 0 || own.empty()) continue;
                bool all_safe = true;
                bool all_mines = true;
                for (int inside = 0;
                     inside <= std::min<std::ptrdiff_t>({shared, one.need, other.need}); ++inside) {
                    if (one.need - inside > std::ssize(own) ||
                        other.need - inside > std::ssize(other.cells) - shared)
                        continue;
                    all_safe = all_safe && inside == one.need;
                    all_mines = all_mines && one.need - inside == std::ssize(own);
                }
                if (all_safe || all_mines) settle(own);
                if (all_safe || all_mines) return true;
            }
        }
        return false;
    }

    // By the numbers alone.
    bool can_be_mine(int cell) const {
        std::vector<int> values(layout_.grid().cells(), -1);
        values[cell] = 1;
        return can_finish(clues(), values);
    }

    // A clue that has been begun goes first. Once none is, the true mines do for the rest.
    static bool can_finish(const std::vector<OpenNumber>& all, std::vector<int>& values) {
        std::optional<int> next;
        int fewest_free = 9;
        for (const OpenNumber& clue : all) {
            int mines = 0;
            std::vector<int> free;
            for (const int cell : clue.cells) {
                if (values[cell] < 0) free.push_back(cell);
                mines += values[cell] == 1 ? 1 : 0;
            }
            if (mines > clue.need || mines + std::ssize(free) < clue.need) return false;
            if (free.empty() || free.size() == clue.cells.size() || std::ssize(free) >= fewest_free)
                continue;
            fewest_free = static_cast<int>(free.size());
            next = free.front();
        }
        for (int value = 0; next && value < 2; ++value) {
            values[*next] = value;
            if (can_finish(all, values)) return true;
            values[*next] = -1;
        }
        return !next;
    }

    const Layout& layout_;
    solver::Position seen_;
    std::vector<std::vector<int>> around_;
};

}  // namespace

std::optional<Difficulty> grade_by_definition(const Layout& layout, Point first) {
    return ModelPlay(layout, first).grade();
}

}  // namespace sweeper::test
