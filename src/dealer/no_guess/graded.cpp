#include "dealer/no_guess/graded.hpp"

#include "dealer/logic/grade.hpp"
#include "dealer/no_guess/coin_toss.hpp"
#include "dealer/no_guess/planting.hpp"
#include "dealer/no_guess/repair.hpp"
#include "engine/scatter.hpp"

namespace sweeper::dealer {
namespace {

// Of the budget, for each other grade that is tried in the place of one not found.
constexpr int part_for_a_trial = 4;
constexpr int steps_for_any_repair = 200;
constexpr int most_cells_drawn_evenly = 2000;
// About one expert layout in a thousand is easy.
constexpr int most_even_draws = 5000;

// A board whose last safe cells open only by the mine total would be easy by the letter alone.
bool plays_as_graded(Playthrough& play, Difficulty grade, WorkMeter& meter) {
    if (!play.deduce_alone(meter)) return false;
    if (grade == Difficulty::easy) return play.is_finished();
    return !play.is_finished() && !play.has_found_all_mines() && play.deduce(meter) &&
           play.is_finished();
}

std::optional<Layout> deal_without_stalls(const Rules& rules, Point first, Random& random,
                                          WorkMeter& meter) {
    const auto has_grade = [&](Playthrough& play, const Layout& layout) {
        return play.start_with(layout, meter) && plays_as_graded(play, rules.difficulty, meter);
    };
    const Layout ground = lay_ground(rules, first, random);
    if (ground.safe_cells() <= most_cells_drawn_evenly) {
        Playthrough play(ground, first);
        for (int draw = 0; draw < most_even_draws && meter.spend(rules.mines); ++draw) {
            Layout layout = scatter(ground, rules, first, random);
            if (!has_coin_toss_at_edge(layout) && has_grade(play, layout)) return layout;
        }
    }
    const Reach reach =
        rules.difficulty == Difficulty::easy ? Reach::one_number : Reach::two_numbers;
    while (std::optional<Layout> layout =
               deal_by_repair(ground, rules.mines, first, reach, random, meter)) {
        meter.spend(steps_for_any_repair);
        Playthrough play(*layout, first);
        if (reach == Reach::one_number || has_grade(play, *layout)) return layout;
    }
    return std::nullopt;
}

std::optional<Layout> deal_within(std::int64_t budget, const Rules& rules, Point first,
                                  Random& random, Progress& progress) {
    if (!has_room_for_opening(rules, first)) return std::nullopt;
    WorkMeter meter(budget, progress);
    if (rules.difficulty < Difficulty::hard)
        return deal_without_stalls(rules, first, random, meter);
    if (rules.grid.cells() > most_cells_with_stalls) return std::nullopt;
    return plant_stalls(rules, first, random, meter);
}

}  // namespace

std::optional<Layout> deal_graded(const Rules& rules, Point first, Random& random,
                                  Progress& progress) {
    return deal_within(budget_for_a_grade(rules.grid), rules, first, random, progress);
}

std::optional<Difficulty> nearest_grade(const Rules& rules, Point first, Seed seed,
                                        Progress& progress) {
    for (const int step : {-1, 1, -2, 2, -3, 3}) {
        const int grade = static_cast<int>(rules.difficulty) + step;
        if (grade < static_cast<int>(Difficulty::easy) ||
            grade > static_cast<int>(Difficulty::evil))
            continue;
        Rules other = rules;
        other.difficulty = static_cast<Difficulty>(grade);
        Random random(seed);
        if (deal_within(budget_for_a_grade(rules.grid) / part_for_a_trial, other, first, random,
                        progress))
            return other.difficulty;
    }
    return std::nullopt;
}

}  // namespace sweeper::dealer
