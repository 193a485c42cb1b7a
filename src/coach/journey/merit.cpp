#include "coach/journey/merit.hpp"

#include <algorithm>
#include <array>

#include "coach/journey/price.hpp"

namespace sweeper::coach::composer {
namespace {

constexpr int per_insight = 100;
constexpr int per_lesser_insight = 30;  // in the last chapter, one without a chain
constexpr int per_idea = 90;
constexpr int per_rare_idea = 170;  // those of the last three chapters
// A count uses the total up, so it comes once, and is worth what hangs on it.
constexpr int per_count = 300;
constexpr int per_counted_number = 50;
constexpr int per_turn_after_count = 70;
constexpr int per_click_after_count = 14;
constexpr int per_dearest_proof = 40;
constexpr int per_new_form = 48;  // halved at each return of the form
constexpr int per_other_choice = 45;
constexpr int per_idle_turn = 25;  // one whose mines open nothing
constexpr int per_given = 8;
constexpr int per_surplus_given = 70;
constexpr int per_unseen_mine = 80;

// Up to the wanted number they are a gain, and past it as much of a loss.
int towards(int count, int wanted) {
    return count <= wanted ? count : 2 * wanted - count;
}

int merit_of_first_steps(const Path& path, const Recipe& recipe) {
    int ideas = 0;
    int merit = 0;
    for (const Turn& turn : path.turns) {
        ideas += turn.needs_idea ? 1 : 0;
        merit -= (turn.choices - 1) * (turn.choices - 1) * per_other_choice / 3;
        merit -= turn.flooded * turn.flooded / 2;
    }
    return merit + per_insight * towards(ideas, recipe.insights);
}

int merit_of_counting(const Path& path) {
    auto turn = std::find_if(path.turns.begin(), path.turns.end(),
                             [](const Turn& each) { return each.by_total; });
    if (turn == path.turns.end()) return 0;
    int merit = per_count + per_counted_number * turn->numbers;
    for (; turn != path.turns.end(); ++turn) {
        merit += per_click_after_count * (turn->mines + turn->safe);
        if (!turn->is_routine() && turn->safe > 0) merit += per_turn_after_count;
    }
    return merit;
}

int merit_of_insights(const Path& path, Chapter chapter, const Recipe& recipe) {
    std::array<int, proof_forms> uses{};
    int merit = 0;
    int insights = 0;
    int ideas = 0;
    int routine = 0;
    const Turn* pending = nullptr;  // the insight that has not opened a cell yet
    for (const Turn& turn : path.turns) {
        if (!turn.is_routine()) {
            merit -= routine * routine + per_other_choice * (turn.choices - 1);
            if (pending != nullptr) merit -= per_idle_turn;
            routine = 0;
            pending = &turn;
        }
        routine += turn.mines + turn.safe + turn.flooded;
        if (pending == nullptr || turn.safe == 0) continue;
        if (chapter == Chapter::master && !pending->needs_idea) {
            merit += per_lesser_insight;
        } else if (++insights <= recipe.insights && !pending->by_total) {
            merit += per_dearest_proof * pending->dearest / recipe.dearest;
            merit += per_new_form >> std::min(uses[pending->form]++, 8);
            ideas += pending->needs_idea ? 1 : 0;
        }
        pending = nullptr;
    }
    if (chapter == Chapter::counting) merit += merit_of_counting(path);
    const bool is_rare = chapter >= Chapter::silent_cells;
    return merit - routine * routine + per_insight * towards(insights, recipe.insights) +
           ideas * (is_rare ? per_rare_idea : per_idea);
}

}  // namespace

int merit_of(const Path& path, Chapter chapter, const Recipe& recipe) {
    // A newcomer is better off with an opening than with a few lone numbers.
    const int faults = (chapter == Chapter::first_steps ? -per_given : per_given) * path.given +
                       per_surplus_given * std::max(path.given - recipe.given, 0) +
                       per_unseen_mine * path.unseen_mines;
    return (chapter == Chapter::first_steps ? merit_of_first_steps(path, recipe)
                                            : merit_of_insights(path, chapter, recipe)) -
           faults;
}

}  // namespace sweeper::coach::composer
