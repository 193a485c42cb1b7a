#include "coach/journey/path.hpp"

#include <algorithm>
#include <set>

namespace sweeper::coach::composer {
namespace {

constexpr int tenths_per_click = 5;
// Among so many numbers, finding the one proof takes as long as following it.
constexpr int numbers_that_double_a_proof = 40;

int tenths_for(const Turn& turn) {
    const int search =
        10 * turn.cost * turn.live_numbers / (numbers_that_double_a_proof * turn.choices);
    return tenths_per_click * (turn.mines + turn.safe) + 10 * turn.cost + search;
}

}  // namespace

Measures measure(const Path& path) {
    Measures all;
    std::set<int> forms;
    int tenths = 0;
    int routine = 0;
    int choices = 0;
    bool thinking = false;
    for (const Turn& turn : path.turns) {
        const int cells = turn.mines + turn.safe + turn.flooded;
        all.cells += cells;
        all.dearest = std::max(all.dearest, turn.dearest);
        tenths += tenths_for(turn);
        routine = turn.is_routine() ? routine + cells : 0;
        all.longest_routine = std::max(all.longest_routine, routine);
        if (turn.needs_idea) {
            ++all.ideas;
            choices += turn.choices;
        }
        if (!turn.is_routine()) {
            thinking = true;
            forms.insert(turn.form);
            all.counts += turn.by_total ? 1 : 0;
            all.chains += !turn.by_total && turn.numbers > 2 ? 1 : 0;
        }
        if (thinking && turn.safe > 0) {
            ++all.insights;
            thinking = false;
        }
    }
    all.forms = static_cast<int>(forms.size());
    all.choices = static_cast<double>(choices) / std::max(all.ideas, 1);
    all.difficulty = tenths / 10;
    return all;
}

}  // namespace sweeper::coach::composer
