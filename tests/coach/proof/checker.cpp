#include "coach/proof/checker.hpp"

#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace sweeper::test {
namespace {

using coach::Cells;
using coach::Hint;
using solver::Position;

// How many ways there are, by the number of mines used.
using Ways = std::map<int, double>;

// Walks the cells one by one, merging the partial layouts that leave every number the same need.
class LayoutCount {
public:
    LayoutCount(const Position& position, const Cells& numbers)
        : rules_of_(position.cells.size()), done_(position.cells.size()), left_(position.mines) {
        for (int cell = 0; cell < position.grid.cells(); ++cell) {
            done_[cell] = !position.is_covered(cell);
            left_ -= position.cells[cell] == Cell::exploded ? 1 : 0;
        }
        std::string needs;
        for (const int number : numbers) {
            int need = number_of(position.cells[number]);
            Cells cells;
            position.grid.for_each_neighbour(position.grid.point(number), [&](int cell) {
                need -= position.cells[cell] == Cell::exploded ? 1 : 0;
                if (done_[cell]) return;
                cells.push_back(cell);
                rules_of_[cell].push_back(static_cast<int>(needs.size()));
            });
            needs += static_cast<char>(need);
            room_.push_back(static_cast<int>(cells.size()));
            cells_of_.push_back(cells);
        }
        partial_[needs][0] = 1;
    }

    // Gives the cell each of the values in turn.
    void fill(int cell, std::initializer_list<int> values) {
        done_[cell] = true;
        for (const int rule : rules_of_[cell]) --room_[rule];
        std::map<std::string, Ways> next;
        for (const auto& [needs, ways] : partial_) {
            for (const int value : values) {
                std::string after = needs;
                bool fits = true;
                for (const int rule : rules_of_[cell]) {
                    fits = fits && after[rule] >= value && after[rule] - value <= room_[rule];
                    after[rule] = static_cast<char>(after[rule] - value);
                }
                if (!fits) continue;
                for (const auto& [mines, count] : ways) next[after][mines + value] += count;
            }
        }
        partial_ = std::move(next);
    }

    double finish(bool with_total) {
        for (int rule = tightest_rule(); rule >= 0; rule = tightest_rule()) {
            for (const int cell : cells_of_[rule]) {
                if (!done_[cell]) fill(cell, {0, 1});
            }
        }
        const auto free = static_cast<int>(std::count(done_.begin(), done_.end(), false));
        double layouts = 0;
        for (const auto& [needs, ways] : partial_) {
            for (const auto& [mines, count] : ways) {
                layouts += count * (with_total ? choose(free, left_ - mines) : 1);
            }
        }
        return layouts;
    }

private:
    static double choose(int all, int some) {
        double ways = some < 0 || some > all ? 0 : 1;
        for (int taken = 0; taken < some && ways > 0; ++taken)
            ways *= (all - taken) / (taken + 1.0);
        return ways;
    }

    // A rule with no choice left, or else one that is begun and nearly done, keeps the walk narrow.
    int tightest_rule() const {
        int best = -1;
        int lowest = 100;
        for (int rule = 0; rule < std::ssize(room_) && !partial_.empty(); ++rule) {
            if (room_[rule] == 0) continue;
            const int need = static_cast<unsigned char>(partial_.begin()->first[rule]);
            const bool begun = room_[rule] < std::ssize(cells_of_[rule]);
            const bool forced = partial_.size() == 1 && (need == 0 || need == room_[rule]);
            const int cost = forced ? 0 : room_[rule] + (begun ? 0 : 10);
            if (cost < lowest) std::tie(best, lowest) = std::pair(rule, cost);
        }
        return best;
    }

    std::vector<std::vector<int>> rules_of_;
    std::vector<Cells> cells_of_;
    std::vector<int> room_;
    std::vector<bool> done_;
    int left_;
    std::map<std::string, Ways> partial_;
};

double layouts_with(const Position& position, const Cells& numbers, bool total, int cell,
                    bool mine) {
    LayoutCount count(position, numbers);
    count.fill(cell, {mine ? 1 : 0});
    return count.finish(total);
}

Cells all_numbers(const Position& position) {
    Cells numbers;
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        bool useful = false;
        position.grid.for_each_neighbour(position.grid.point(cell),
                                         [&](int next) { useful |= position.is_covered(next); });
        if (useful && is_number(position.cells[cell])) numbers.push_back(cell);
    }
    return numbers;
}

bool follows(const Hint& hint, const Position& position, const Cells& numbers, bool total) {
    return std::all_of(hint.cells.begin(), hint.cells.end(), [&](int cell) {
        return layouts_with(position, numbers, total, cell, hint.kind != Hint::Kind::mine) == 0;
    });
}

bool has(const Cells& cells, int cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

bool says(const coach::Step& step, std::string_view key) {
    return std::any_of(step.reason.begin(), step.reason.end(),
                       [&](const Message& sentence) { return sentence.key == key; });
}

bool has_marks_on_one_cell(const coach::Step& step) {
    Cells marked;
    for (const Cells* cells : {&step.circled, &step.boxed, &step.dashed, &step.known_mines,
                               &step.known_safe, &step.safe, &step.mines, &step.would_be_safe,
                               &step.would_be_mines, &step.supposed_safe, &step.supposed_mines})
        coach::append(marked, *cells);
    return coach::tidied(marked).size() != marked.size();
}

// The position as a reader of this one page takes it to be.
Position as_marked(Position position, const coach::Step& step, bool counts_flags) {
    if (counts_flags)
        std::replace(position.cells.begin(), position.cells.end(), Cell::flag, Cell::exploded);
    for (const Cells* mines : {&step.known_mines, &step.supposed_mines}) {
        for (const int cell : *mines) position.cells[cell] = Cell::exploded;
    }
    for (const Cells* safe : {&step.known_safe, &step.supposed_safe}) {
        for (const int cell : *safe) position.cells[cell] = Cell::silent;
    }
    return position;
}

std::string fault_on_page(const coach::Step& step, const Position& position, bool total) {
    const Position seen = as_marked(position, step, total && !says(step, "hint.total_unproven"));
    const std::string found =
        std::to_string(std::count(seen.cells.begin(), seen.cells.end(), Cell::exploded));
    for (const Message& sentence : step.reason) {
        for (const Argument& argument : sentence.arguments) {
            if (argument.name == "known" && argument.value != found) return "it miscounts";
        }
    }
    // A supposition rests on no number, and neither does its retraction.
    const Cells lit = coach::numbers_lit({step});
    if (lit.empty() && !total) return "";
    for (const Cells* cells :
         {&step.safe, &step.would_be_safe, &step.mines, &step.would_be_mines}) {
        const bool mine = cells == &step.mines || cells == &step.would_be_mines;
        for (const int cell : *cells) {
            if (layouts_with(seen, lit, total, cell, !mine) != 0) return "a page skips something";
        }
    }
    return "";
}

// Each page may use the player's flags and the pages before it, and has to show what it uses.
std::string fault_in_telling(const Hint& hint, const Position& position) {
    Cells mines;
    Cells safe;
    for (const coach::Step& step : hint.steps) {
        for (const int cell : step.known_mines) {
            if (position.cells[cell] != Cell::flag && !has(mines, cell))
                return "it uses a mine that was never found";
        }
        for (const int cell : step.known_safe) {
            if (!has(safe, cell)) return "it uses a safe cell that was never found";
        }
        if (step.supposed && !(step.safe.empty() && step.mines.empty()))
            return "a supposition is marked as proven";
        if (has_marks_on_one_cell(step)) return "one mark hides another";
        const bool total =
            hint.pattern == coach::Pattern::mine_total && &step == &hint.steps.back();
        if (std::string fault = fault_on_page(step, position, total); !fault.empty()) return fault;
        coach::append(mines, step.mines);
        coach::append(safe, step.safe);
    }
    return "";
}

std::string fault_in_steps(const Hint& hint, const Position& position) {
    const Cells numbers = all_numbers(position);
    const auto all_are = [&](const Cells& cells, bool mine) {
        return std::all_of(cells.begin(), cells.end(), [&](int cell) {
            return layouts_with(position, numbers, true, cell, !mine) == 0;
        });
    };
    for (const coach::Step& step : hint.steps) {
        for (const Cells* lit : {&step.circled, &step.boxed}) {
            for (const int number : *lit) {
                if (!has(hint.because, number)) return "it lights a number that it does not cite";
            }
        }
        if (!all_are(step.known_mines, true) || !all_are(step.known_safe, false)) {
            return "it builds on a cell that is not proven";
        }
        if (!all_are(step.mines, true) || !all_are(step.safe, false)) return "a step is unproven";
    }
    const coach::Step& last = hint.steps.back();
    const bool ends_well = hint.cells == (hint.kind == Hint::Kind::mine ? last.mines : last.safe);
    return ends_well ? fault_in_telling(hint, position) : "the last step shows other cells";
}

std::string fault_in_proof(const Hint& hint, const Position& position) {
    for (const int number : hint.because) {
        if (!is_number(position.cells[number])) return "it cites a cell that shows no number";
    }
    const auto flags = std::count_if(hint.cells.begin(), hint.cells.end(),
                                     [&](int cell) { return position.cells[cell] == Cell::flag; });
    if (hint.kind == Hint::Kind::mine && flags == std::ssize(hint.cells)) return "it is flagged";
    if (hint.wrong_flag != (hint.kind == Hint::Kind::safe && flags > 0)) return "wrong_flag is off";
    if (!follows(hint, position, hint.because, hint.uses_total)) return "it does not follow";
    if (hint.uses_total && follows(hint, position, hint.because, false)) return "the total is idle";
    for (const int number : hint.because) {
        Cells fewer = hint.because;
        std::erase(fewer, number);
        if (follows(hint, position, fewer, hint.uses_total)) return "a cited number is idle";
    }
    return fault_in_steps(hint, position);
}

std::string fault_in_guess(const Hint& hint, const Position& position) {
    if (std::abs(chance_of_mine(position, hint.cells.front()) - hint.risk) > 1e-9) {
        return "its risk is off";
    }
    if (hint.pattern == coach::Pattern::fifty_fifty && std::abs(hint.risk - 0.5) > 1e-9) {
        return "its 50/50 is uneven";
    }
    const Cells numbers = all_numbers(position);
    bool tried_a_free_cell = false;  // those that touch no number are all alike
    for (int cell = 0; cell < position.grid.cells(); ++cell) {
        bool free = true;
        position.grid.for_each_neighbour(
            position.grid.point(cell), [&](int next) { free &= !is_number(position.cells[next]); });
        if (!position.is_covered(cell) || (free && std::exchange(tried_a_free_cell, true)))
            continue;
        if (layouts_with(position, numbers, true, cell, true) == 0) return "a cell is safe";
    }
    return "";
}

}  // namespace

double chance_of_mine(const Position& position, int cell) {
    const Cells numbers = all_numbers(position);
    const double mined = layouts_with(position, numbers, true, cell, true);
    return mined / (mined + layouts_with(position, numbers, true, cell, false));
}

std::string fault_in(const Hint& hint, const Position& position) {
    if (hint.cells.empty() || hint.steps.empty()) return "it is empty";
    for (const int cell : hint.cells) {
        if (!position.is_covered(cell)) return "it names an open cell";
    }
    return hint.kind == Hint::Kind::guess ? fault_in_guess(hint, position)
                                          : fault_in_proof(hint, position);
}

}  // namespace sweeper::test
