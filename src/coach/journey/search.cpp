#include "coach/journey/search.hpp"

#include <bit>

#include "coach/journey/draft.hpp"
#include "coach/journey/idea.hpp"
#include "coach/journey/merit.hpp"

namespace sweeper::coach::composer {
namespace {

constexpr std::int64_t steps_per_work = 1'000'000;
constexpr int first_heat = 140;
constexpr int last_heat = 25;

// Each further `heat` of loss is half as likely to be borne. Whole numbers keep a seed's puzzle the
// same on every system.
int bearable_loss(int heat, Random& random) {
    const int halvings = std::countl_zero(random.next());
    return heat * halvings + random.below(heat);
}

}  // namespace

std::optional<Puzzle> search(const Layout& outline, Chapter chapter, const Recipe& recipe,
                             Progress& progress) {
    Drafter drafter(outline, recipe);
    Walker walker(outline, chapter, recipe.dearest);
    Draft current = drafter.scatter(walker);
    Draft next = current;
    int merit = merit_of(walker.walk(current.layout, current.given), chapter, recipe);
    std::optional<Puzzle> best;
    int best_merit = 0;

    const std::int64_t budget = recipe.work * steps_per_work;
    while (walker.work() < budget) {
        if (progress.cancelled) return std::nullopt;
        progress.done = static_cast<float>(walker.work()) / static_cast<float>(budget);
        next = current;
        drafter.vary(next);
        const Path* path = &walker.walk(next.layout, next.given);
        if (!path->solved && drafter.random().below(3) == 0) {
            drafter.give_way(next, walker.field());
            path = &walker.walk(next.layout, next.given);
        }
        if (!path->solved) continue;

        const int next_merit = merit_of(*path, chapter, recipe);
        const auto cooled = static_cast<int>((first_heat - last_heat) * walker.work() / budget);
        const int heat = std::max(first_heat - cooled, last_heat);
        if (merit - next_merit > bearable_loss(heat, drafter.random())) continue;
        std::swap(current, next);
        merit = next_merit;
        if (best && merit <= best_merit) continue;
        if (Puzzle puzzle = puzzle_of(current, chapter); needs_its_idea(puzzle)) {
            best = std::move(puzzle);
            best_merit = merit;
        }
    }
    return best;
}

}  // namespace sweeper::coach::composer
