#include "coach/review/review.hpp"

#include <gtest/gtest.h>

#include "coach/follower.hpp"
#include "coach/proof/checker.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::coach {
namespace {

// After a click on a3, the second row reads 1111: the mines are provably in the corners.
play::Round corner_game(const std::string& moves) {
    play::Round round(test::setup_on({"*..*", "....", "...."}, {.lives = 1}));
    test::perform(round, "L a3", 0);
    test::perform(round, moves, 5000);
    return round;
}

Verdict verdict_on(const play::Round& round) {
    const play::Recording& recording = round.recording();
    return judge_hit(recording, last_hit(recording).value_or(0)).value_or(Verdict{.cell = -1});
}

TEST(Verdicts, AProvableMineComesWithItsProof) {
    const Verdict verdict = verdict_on(corner_game("L a1"));
    EXPECT_EQ(verdict.kind, Verdict::Kind::provable_mine);
    EXPECT_EQ(verdict.steps.back().mines, Cells{0});
}

TEST(Verdicts, AFatalChordShowsTheWrongFlag) {
    play::Round round = corner_game("R b1");
    round.play({Action::chord, {0, 1}}, [] { return 6000; });
    const Verdict verdict = verdict_on(round);
    EXPECT_EQ(verdict.kind, Verdict::Kind::wrong_flag);
    EXPECT_EQ(verdict.steps.front().safe, Cells{1});
}

TEST(Verdicts, AGuessIsNeedlessOnlyWhileASafeCellIsProvable) {
    play::Round needless(test::setup_on({".*...*"}, {.lives = 1}));
    test::perform(needless, "L a1");
    play::Round forced = needless;
    test::perform(needless, "L c1");
    test::perform(needless, "L f1");
    EXPECT_EQ(verdict_on(needless).kind, Verdict::Kind::needless_risk);
    EXPECT_EQ(verdict_on(needless).steps.front().safe, Cells{3});

    test::perform(forced, "L f1");
    EXPECT_EQ(verdict_on(forced).kind, Verdict::Kind::forced_guess);
    EXPECT_DOUBLE_EQ(verdict_on(forced).risk, 0.25);
    EXPECT_EQ(verdict_on(forced).steps.front().conclusion.key, "cost.bad_luck");
}

TEST(Reviews, SayWhatAForcedGuessCost) {
    play::Round round(test::setup_on({"*...*"}, {.lives = 1}));
    test::perform(round, "L b1 L d1");
    Review review = review_game(round.recording()).value();
    weigh_guesses(review, round.recording());
    const GuessCost cost = review.findings.at(1).cost.value();
    EXPECT_TRUE(cost.exact);
    EXPECT_EQ(cost.best_win_chance, 0.5);
    EXPECT_EQ(cost.win_chance, 0.5);

    round = play::Round(round.setup());
    test::perform(round, "L b1 L a1");
    review = review_game(round.recording()).value();
    weigh_guesses(review, round.recording());
    EXPECT_EQ(review.findings.at(1).cost.value().lost(), 0.25);
    EXPECT_EQ(review.findings.at(1).describe_cost().value().key, "review.costly_hit");
    EXPECT_EQ(verdict_on(round).steps.at(0).conclusion.key, "cost.better");
}

TEST(Verdicts, MarkThePlayersGuessApartFromABetterOne) {
    play::Round round(test::setup_on({"*.......*"}, {.lives = 1}));
    test::perform(round, "L b1");
    test::perform(round, "L a1");
    const Step step = verdict_on(round).steps.at(0);
    EXPECT_EQ(step.played, Cells{0});
    EXPECT_EQ(step.guesses.size(), 1);
    EXPECT_NE(step.guesses, step.played);
    EXPECT_TRUE(step.dashed.empty());
}

TEST(Reviews, FindWasteAndTheHesitationsPattern) {
    play::Round round = corner_game("L a3");
    test::perform(round, "L c1", 7000);
    const Review review = review_game(round.recording()).value_or(Review{});
    EXPECT_EQ(review.count(Finding::Kind::wasted_click), 1);
    ASSERT_EQ(review.count(Finding::Kind::hesitation), 1);
    const Finding& wait = review.findings.back();
    EXPECT_EQ(wait.waited, 7000);
    EXPECT_EQ(wait.pattern, Pattern::one_one);
    EXPECT_EQ(explain_finding(round.recording(), wait).back().safe, Cells{2});
}

TEST(Reviews, GiveEveryRiskThatAnIndependentCountFinds) {
    for (Seed seed = 0; seed < 20; ++seed) {
        test::Follower player({.grid = {7, 7}, .mines = 10, .lives = 3}, seed);
        player.make(Action::open, 24);
        std::vector<double> risks;
        for (Random whim(seed); !player.board().is_over();) {
            const auto cell = static_cast<int>(whim.below(49));
            if (!can_open(player.board().cells[cell])) continue;
            const double risk = test::chance_of_mine(solver::Position(player.board()), cell);
            if (risk > 0) risks.push_back(risk);
            player.make(Action::open, cell);
        }
        Review review = review_game(player.round().recording()).value_or(Review{});
        std::erase_if(review.findings, [](const Finding& each) { return each.risk == 0; });
        ASSERT_EQ(review.findings.size(), risks.size());
        double survival = 1;
        for (std::size_t i = 0; i < risks.size(); ++i) {
            EXPECT_NEAR(review.findings[i].risk, risks[i], 1e-9);
            EXPECT_FALSE(explain_finding(player.round().recording(), review.findings[i]).empty());
            survival *= 1 - risks[i];
        }
        EXPECT_NEAR(review.survival, survival, 1e-9);
    }
}

}  // namespace
}  // namespace sweeper::coach
