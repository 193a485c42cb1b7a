#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <map>

#include "coach/follower.hpp"
#include "coach/proof/checker.hpp"
#include "language/strings.hpp"
#include "support/any_grid.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::coach {
namespace {

// COACH_GAMES=N plays N games of each kind, and prints what was checked.
int games_to_play(int usually) {
    const char* asked = std::getenv("COACH_GAMES");
    return asked != nullptr ? std::atoi(asked) : usually;
}

void expect_wording(const Hint& hint) {
    static const language::Strings strings;
    std::vector<Step> steps = hint.steps;
    steps.push_back(hint.nudge());
    for (Step& step : steps) {
        step.reason.insert(step.reason.end(), {step.conclusion, hint.title()});
        for (const Message& message : step.reason) {
            ASSERT_TRUE(strings.has(message.key)) << message.key;
            ASSERT_EQ(strings(message).find('{'), std::string::npos) << strings(message);
        }
    }
}

enum class Habit : std::uint8_t { flags, no_flags, careless_flags };

struct Tested {
    std::map<std::string_view, int> patterns;
    int hints = 0;
    int wrong_flags = 0;
    int wins = 0;

    void print() const {
        if (games_to_play(0) == 0) return;
        std::cout << hints << " hints, " << wrong_flags << " wrong flags, " << wins << " wins\n";
        for (const auto& [name, count] : patterns)
            std::cout << "  " << name << ' ' << count << '\n';
    }
};

void follow_hints(const Rules& rules, Seed seed, Habit habit, Tested& tested) {
    test::Follower player(rules, seed);
    Random whim(seed);
    while (!player.board().is_over()) {
        if (habit == Habit::careless_flags && player.board().opened > 0 && whim.below(3) == 0) {
            player.make(Action::mark, static_cast<int>(whim.below(rules.grid.cells())));
        }
        const solver::Position position(player.board());
        Query query = query_for(player.round());
        query.safe_cells_only = habit == Habit::no_flags;
        const std::optional<Hint> hint = find_hint(position, query);
        if (!hint) FAIL() << "no hint, seed " << seed;
        if (hint->pattern != Pattern::first_click) {
            ASSERT_EQ(test::fault_in(*hint, position), "")
                << name_of(hint->pattern) << ' ' << testing::PrintToString(hint->cells) << " from "
                << testing::PrintToString(hint->because) << " on "
                << testing::PrintToString(test::rows_of(player.board()));
            ++tested.hints;
        }
        expect_wording(*hint);
        ++tested.patterns[name_of(hint->pattern)];
        tested.wrong_flags += hint->wrong_flag ? 1 : 0;
        const bool hit = player.obey(*hint);
        ASSERT_TRUE(!hit || hint->kind == Hint::Kind::guess) << "seed " << seed;
    }
    tested.wins += player.board().state == State::won ? 1 : 0;
}

Tested follow_games(Mode mode, int games, int lives) {
    Tested tested;
    for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
        // Small dense boards meet hard proofs most often.
        const std::array<Preset, 4> boards{{{"", {9, 9}, 20}, presets[0], presets[1], presets[2]}};
        const Preset& board = boards[game % boards.size()];
        follow_hints({.grid = board.grid, .mines = board.mines, .lives = lives, .mode = mode}, game,
                     static_cast<Habit>(game % 3), tested);
    }
    tested.print();
    return tested;
}

TEST(RealPlay, EveryHintIsTrueFollowsFromItsNumbersAndNeedsThemAll) {
    Tested tested = follow_games(Mode::classic, games_to_play(11), 3);
    EXPECT_GT(tested.hints, 500);
    EXPECT_GT(tested.wrong_flags, 0);
    EXPECT_GT(tested.patterns["guess"], 0);
    EXPECT_GT(tested.patterns["chain"], 0);
}

TEST(RealPlay, HintsAreTrueOnAnyGridAndFinishItsNoGuessBoards) {
    Tested guessing;
    Tested logical;
    Random random(1);
    const int games = games_to_play(12);
    for (int game = 0; game < games && !HasFailure(); ++game) {
        const auto habit = static_cast<Habit>(game % 3);
        follow_hints(test::rules_on_any_grid(random, Mode::classic), game, habit, guessing);
        follow_hints(test::rules_on_any_grid(random, Mode::no_guess), game, habit, logical);
    }
    guessing.print();
    EXPECT_GT(guessing.hints, 200);
    EXPECT_EQ(logical.wins, games);
    EXPECT_EQ(logical.patterns["guess"] + logical.patterns["50-50"], 0);
}

TEST(RealPlay, HintsAloneFinishEveryNoGuessBoard) {
    const int games = games_to_play(7);
    Tested tested = follow_games(Mode::no_guess, games, 1);
    EXPECT_EQ(tested.wins, games);
    EXPECT_EQ(tested.patterns["guess"] + tested.patterns["50-50"], 0);
}

}  // namespace
}  // namespace sweeper::coach
