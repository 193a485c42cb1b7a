#include "coach/training/daily.hpp"

#include "dealer/ruling.hpp"
#include "dealer/version.hpp"

namespace sweeper::coach {
namespace {

static_assert(dealer::version == 1, "Daily boards have to stay those of the first dealer");

constexpr Seed first_daily_seed = 0x4441494C59000000;  // "DAILY"
constexpr Seed daily_seeds = 1 << 24;
constexpr Rules daily_rules{.grid = {16, 16}, .mines = 40, .lives = 3, .mode = Mode::no_guess};

}  // namespace

play::Setup daily_board(Day day) {
    play::Setup setup{.rules = daily_rules,
                      .seed = first_daily_seed + static_cast<Seed>(day),
                      .source = play::Source::daily};
    Random starts(~setup.seed);
    Progress unwatched;
    while (!setup.layout) {
        const Point start = daily_rules.grid.point(starts.below(daily_rules.grid.cells()));
        setup.start = start;
        setup.layout =
            dealer::rule(Game(daily_rules), {Action::open, start}, setup.seed, unwatched).layout;
    }
    return setup;
}

std::optional<Day> day_of(const play::Setup& setup) {
    const Seed day = setup.seed - first_daily_seed;
    if (setup.source != play::Source::daily || day >= daily_seeds) return std::nullopt;
    return static_cast<Day>(day);
}

Streak streak_of(const std::set<Day>& cleared, Day today) {
    Streak streak;
    int run = 0;
    for (const Day day : cleared) {
        run = cleared.contains(day - 1) ? run + 1 : 1;
        streak.longest = std::max(streak.longest, run);
        if (day == today || day == today - 1) streak.current = run;
    }
    return streak;
}

}  // namespace sweeper::coach
