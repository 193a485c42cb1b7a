#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

class Coaching : public testing::Test {
protected:
    void SetUp() override { app.click(app.centre_of({0, 2})); }

    const app::GameCoach& coach() const { return app.game().coach(); }

    const coach::Step& step_shown() {
        if (!app.wait_until([&] { return coach().walkthrough() != nullptr; })) {
            throw std::runtime_error("the coach shows nothing");
        }
        return coach().walkthrough()->step();
    }

    HeadlessApp app{setup_on({"*..*", "....", "...."}, {.lives = 1})};
};

TEST_F(Coaching, AHintShowsWhereToLookThenTheAnswerUntilTheNextMove) {
    app.click_widget_twice("hint");
    EXPECT_EQ(step_shown().circled, (coach::Cells{4, 5}));
    EXPECT_TRUE(step_shown().safe.empty());
    app.key(SDLK_h);
    EXPECT_EQ(step_shown().safe, coach::Cells{2});
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 1);
    app.click(app.centre_of({2, 0}));
    EXPECT_EQ(coach().walkthrough(), nullptr);
}

TEST_F(Coaching, TheOddsCountAsAHintAndEndWithTheGame) {
    app.key(SDLK_o);
    ASSERT_TRUE(app.wait_until([&] { return coach().shows_odds(); }));
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 1);
    app.key(SDLK_r);
    EXPECT_FALSE(coach().shows_odds());
}

TEST_F(Coaching, APausedGameGetsNoHelp) {
    app.key(SDLK_p);
    app.key(SDLK_h);
    app.key(SDLK_o);
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 0);
}

TEST_F(Coaching, TheVerdictShowsTheBoardBeforeTheHit) {
    app.click(app.centre_of({0, 0}));
    app.click_widget("why");
    EXPECT_EQ(step_shown().gambles, coach::Cells{0});
    EXPECT_EQ(rows_of(coach().board())[0], "HHHH");
    app.key(SDLK_ESCAPE);
    EXPECT_EQ(rows_of(coach().board())[0], "XHH*");
    EXPECT_TRUE(app.parts().screens.shows_the_game());
}

TEST_F(Coaching, TheReviewJumpsToBeforeEachFinding) {
    play::Round round(setup_on({"*..*", "....", "...."}, {.lives = 1}));
    perform(round, "L a3", 0);
    perform(round, "L a1", 600'000);
    app.open(app::to::Viewer{{round.recording()}});
    app.key(SDLK_END);
    app.key(SDLK_v);
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("finding0"); }));
    app.click_widget("finding1");
    EXPECT_EQ(rows_of(*app.parts().screens.shown_board(0).board), (Rows{"HHHH", "1111", "0000"}));
}

}  // namespace
}  // namespace sweeper::test
