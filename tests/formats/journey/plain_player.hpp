#pragma once

#include <algorithm>
#include <vector>

#include "coach/journey/puzzle.hpp"
#include "solver/count/analysis.hpp"
#include "support/any_grid.hpp"

namespace sweeper::test {

// Plays a puzzle from what is open, by trying arrangements. It shares nothing with the composer,
// and each part of its logic can be taken away.
class PlainPlayer {
public:
    struct Powers {
        bool finds_mines = true;  // by a single number
        bool finds_safe = true;
        bool pairs = true;
        bool pairs_see_holes = true;  // or else two numbers take a hole for a covered cell
        bool crosses_seam = true;     // or else a number with an unknown cell beyond it is no use
        bool chains = false;          // any numbers together
        bool total = false;
    };

    struct Outcome {
        bool solved = false;
        int pair_turns = 0;  // times that single numbers ran out, and two went on
        int stalls = 0;      // times that two ran out, and more or the total went on
    };

    PlainPlayer(const coach::Puzzle& puzzle, Powers powers)
        : layout_(puzzle.layout), powers_(powers), seen_(layout_.grid(), layout_.mines()) {
        for (int cell = 0; cell < layout_.grid().cells(); ++cell) {
            around_.push_back(neighbours_by_distance(layout_.grid(), cell));
            if (layout_.is_hole(cell)) seen_.cells[cell] = Cell::hole;
        }
        settle(puzzle.given);
    }

    const solver::Position& position() const { return seen_; }

    Outcome play() {
        Outcome outcome;
        while (!is_solved()) {
            if (settle(by_singles())) continue;
            if (powers_.pairs && settle(by_pairs())) {
                ++outcome.pair_turns;
            } else if ((powers_.chains && settle(by_chains())) ||
                       (powers_.total && settle(solver::analyse(seen_).safe))) {
                ++outcome.stalls;
            } else {
                return outcome;
            }
        }
        outcome.solved = true;
        return outcome;
    }

private:
    struct Clue {
        std::vector<int> cells;
        int need = 0;
    };

    bool is_solved() const {
        for (int cell = 0; cell < layout_.grid().cells(); ++cell) {
            if (layout_.is_safe(cell) && seen_.is_covered(cell)) return false;
        }
        return true;
    }

    bool settle(const std::vector<int>& cells) {
        bool any = false;
        for (const int cell : cells) {
            if (!seen_.is_covered(cell)) continue;
            any = true;
            seen_.cells[cell] = layout_.is_mine(cell) ? Cell::exploded : layout_.shown(cell);
            if (seen_.cells[cell] == Cell::zero) settle(around_[cell]);
        }
        return any;
    }

    std::vector<Clue> clues(bool see_holes = true) const {
        const Grid grid = layout_.grid();
        const Grid flat{grid.width, grid.height};
        std::vector<Clue> all;
        for (int cell = 0; cell < grid.cells(); ++cell) {
            if (!is_number(seen_.cells[cell])) continue;
            Clue clue{.need = number_of(seen_.cells[cell])};
            bool usable = true;
            for (const int next : around_[cell]) {
                if (seen_.cells[next] == Cell::exploded) --clue.need;
                if (!seen_.is_covered(next) && (see_holes || !layout_.is_hole(next))) continue;
                clue.cells.push_back(next);
                usable &= powers_.crosses_seam || flat.touch(grid.point(cell), grid.point(next));
            }
            if (usable && !clue.cells.empty()) all.push_back(std::move(clue));
        }
        return all;
    }

    std::vector<int> by_singles() const {
        std::vector<int> proven;
        for (const Clue& clue : clues()) {
            if (clue.need == 0 ? powers_.finds_safe
                               : powers_.finds_mines && clue.need == std::ssize(clue.cells))
                proven.insert(proven.end(), clue.cells.begin(), clue.cells.end());
        }
        return proven;
    }

    std::vector<int> by_pairs() const {
        const std::vector<Clue> all = clues(powers_.pairs_see_holes);
        std::vector<int> proven;
        for (auto one = all.begin(); one != all.end(); ++one) {
            for (auto other = all.begin(); other != one; ++other) {
                if (std::find_first_of(one->cells.begin(), one->cells.end(), other->cells.begin(),
                                       other->cells.end()) != one->cells.end())
                    add_forced({*one, *other}, proven);
            }
        }
        return proven;
    }

    std::vector<int> by_chains() const {
        std::vector<int> proven;
        add_forced(clues(), proven);
        return proven;
    }

    // The cells for which no arrangement differs from the truth.
    void add_forced(const std::vector<Clue>& all, std::vector<int>& proven) const {
        std::vector<int> values(layout_.grid().cells(), -1);
        for (const Clue& clue : all) {
            for (const int cell : clue.cells) {
                if (std::count(proven.begin(), proven.end(), cell) > 0) continue;
                values[cell] = layout_.is_mine(cell) ? 0 : 1;
                if (!can_be_mended(all, values)) proven.push_back(cell);
                values[cell] = -1;
            }
        }
    }

    // A cell without a value is as in truth. Some cell of a clue that is then wrong has to differ.
    bool can_be_mended(const std::vector<Clue>& all, std::vector<int>& values) const {
        for (const Clue& clue : all) {
            int surplus = -clue.need;
            for (const int cell : clue.cells)
                surplus += values[cell] < 0 ? (layout_.is_mine(cell) ? 1 : 0) : values[cell];
            if (surplus == 0) continue;
            const auto free = std::find_if(clue.cells.begin(), clue.cells.end(), [&](int cell) {
                return values[cell] < 0 && layout_.is_mine(cell) == (surplus > 0);
            });
            if (free == clue.cells.end()) return false;
            bool mended = false;
            for (int value = 0; value < 2 && !mended; ++value) {
                values[*free] = surplus > 0 ? value : 1 - value;
                mended = can_be_mended(all, values);
            }
            values[*free] = -1;
            return mended;
        }
        return true;
    }

    Layout layout_;
    Powers powers_;
    solver::Position seen_;
    std::vector<std::vector<int>> around_;
};

inline PlainPlayer::Outcome play_plainly(const coach::Puzzle& puzzle, PlainPlayer::Powers powers) {
    return PlainPlayer(puzzle, powers).play();
}

}  // namespace sweeper::test
