#include "coach/training/daily.hpp"

#include "dealer/ruling.hpp"
#include "dealer/version.hpp"

namespace sweeper::coach {
namespace {

static_assert(dealer::version == 1, "Daily boards have to stay those of the first dealer");

constexpr Seed first_daily_seed = 0x4441494C59000000;  // "DAILY"
constexpr Seed daily_seeds = 1 << 24;

constexpr Rules graded(Grid grid, int mines, Difficulty grade) {
    return {.grid = grid, .mines = mines, .lives = 3, .mode = Mode::no_guess, .difficulty = grade};
}

// A day keeps its board for ever, so other rules need another first day.
constexpr Rules ungraded_rules = graded({16, 16}, 40, Difficulty::any);
constexpr std::array<Rules, 7> weekday_rules{
    graded({12, 12}, 22, Difficulty::easy),
    graded({14, 14, GridKind::hex}, 30, Difficulty::easy),
    graded({16, 16}, 44, Difficulty::medium),
    graded({13, 13, GridKind::wrap}, 38, Difficulty::medium),
    graded({18, 18, GridKind::hex}, 58, Difficulty::hard),
    graded({19, 14, GridKind::wrap}, 66, Difficulty::hard),
    graded({24, 16}, 82, Difficulty::evil),
};

}  // namespace

Rules daily_rules(Day day) {
    return day < first_graded_day ? ungraded_rules : weekday_rules[weekday_of(day)];
}

play::Setup daily_board(Day day) {
    const Rules rules = daily_rules(day);
    play::Setup setup{.rules = rules,
                      .seed = first_daily_seed + static_cast<Seed>(day),
                      .source = play::Source::daily};
    Random starts(~setup.seed);
    Progress unwatched;
    while (!setup.layout) {
        const Point start = rules.grid.point(starts.below(rules.grid.cells()));
        setup.start = start;
        setup.layout =
            dealer::rule(Game(rules), {Action::open, start}, setup.seed, unwatched).layout;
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
