#include "solver/guess/value_by_play.hpp"

#include <algorithm>

#include "solver/guess/candidates.hpp"
#include "solver/guess/hidden_mines.hpp"

namespace sweeper::solver {
namespace {

constexpr int most_usual_numbers = 50;
constexpr int most_usual_safe_cells = 20;
constexpr int least_layouts = 30;
constexpr int most_layouts = 300;

bool is_usual(const Knowledge& knowledge) {
    const auto is_unfinished = [&](int site) { return knowledge[site].unknown > 0; };
    const auto is_safe = [&](int site) { return knowledge[site].fact == Fact::safe; };
    return std::ranges::count_if(knowledge.numbers(), is_unfinished) <= most_usual_numbers &&
           std::ranges::count_if(knowledge.decided(), is_safe) <= most_usual_safe_cells;
}

std::optional<double> play_until_usual(Knowledge knowledge, const HiddenMines& mines, Judge& judge,
                                       Counter& counter, Budget& budget) {
    CellsByKind kinds;
    while (budget.work > 0 && mines.open_all_proven(knowledge, counter, budget)) {
        if (knowledge.unknown_cells() == 0) return 1;
        kinds.sort(knowledge, counter);
        if (is_usual(knowledge)) return judge.win_chance(knowledge, counter, kinds);
        const int guess = shortlist(knowledge, counter, kinds, 1).front().site;
        if (mines.has(guess)) return 0;
        mines.reveal(knowledge, guess);
    }
    return std::nullopt;
}

}  // namespace

std::optional<double> value_by_play(const Knowledge& knowledge, Judge& judge, Budget budget) {
    Counter at_start;
    if (is_usual(knowledge) || at_start.count(knowledge, budget) != Counter::Result::exact)
        return std::nullopt;
    Counter later;
    Random random(0);
    double sum = 0;
    int played = 0;
    for (; played < most_layouts && !budget.cancelled(); ++played) {
        const HiddenMines mines(knowledge, at_start, random);
        const std::optional<double> value =
            play_until_usual(knowledge, mines, judge, later, budget);
        if (!value) break;
        sum += *value;
    }
    return played >= least_layouts ? std::optional(sum / played) : std::nullopt;
}

}  // namespace sweeper::solver
