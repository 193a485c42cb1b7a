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
    app.click_widget("hint");
    EXPECT_EQ(step_shown().circled, (coach::Cells{4, 5}));
    EXPECT_TRUE(step_shown().safe.empty());
    app.key(SDLK_h);
    EXPECT_EQ(step_shown().safe, coach::Cells{2});
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 1);
    app.click(app.centre_of({2, 0}));
    EXPECT_EQ(coach().walkthrough(), nullptr);
}

TEST_F(Coaching, OneButtonWalksThroughAHintAndPlaysIt) {
    app.key(SDLK_h);
    step_shown();
    const app::Rect place = app.parts().screens.top().box_of("more").value();
    app.click(place.centre());
    app.click_widget("back");
    app.click_widget("back");
    EXPECT_TRUE(step_shown().safe.empty());
    app.click(place.centre());
    EXPECT_EQ(rows_of(app.board())[0], "HHHH");
    app.click(place.centre());
    EXPECT_EQ(rows_of(app.board())[0], "HH1H");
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
    EXPECT_EQ(step_shown().played, coach::Cells{0});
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

void ask_for_hint(HeadlessApp& app) {
    app.key(SDLK_h);
    ASSERT_TRUE(app.wait_until([&] { return app.game().coach().walkthrough() != nullptr; }));
}

void enter_through_a_hint(HeadlessApp& app) {
    ask_for_hint(app);
    for (int page = 0; page < 20 && app.game().coach().has_advice(); ++page) app.key(SDLK_RETURN);
}

TEST(PlayingAHint, FlagsOverAQuestionMarkAndTakesAWrongFlagCleanOff) {
    HeadlessApp app(setup_on({".*..*."}, {.lives = 1, .question_marks = true}));
    app.click(app.centre_of({0, 0}));
    for (int click = 0; click < 2; ++click) app.click(app.centre_of({1, 0}), SDL_BUTTON_RIGHT);
    enter_through_a_hint(app);
    EXPECT_EQ(rows_of(app.board())[0], "1FHHHH");

    app.click(app.centre_of({2, 0}));
    app.click(app.centre_of({3, 0}), SDL_BUTTON_RIGHT);
    enter_through_a_hint(app);
    EXPECT_EQ(rows_of(app.board())[0], "1F1HHH");
}

TEST(PlayingAHint, TakesARiskOnlyByItsOwnButton) {
    HeadlessApp app(setup_on({"*.", "..", ".."}, {.lives = 3}));
    app.click(app.centre_of({0, 2}));
    enter_through_a_hint(app);
    EXPECT_EQ(rows_of(app.board())[0], "HH");
    ask_for_hint(app);
    app.click_widget("guess");
    EXPECT_NE(rows_of(app.board())[0], "HH");
}

// Three presses of H lead to a page on which a mine is supposed safe.
class Supposing : public testing::Test {
protected:
    static constexpr Point mine{17, 6};

    void SetUp() override {
        app.click(app.centre_of({14, 7}));
        ASSERT_TRUE(app.wait_until([&] { return app.board().state == State::playing; }));
        app.click(app.centre_of({16, 9}), SDL_BUTTON_RIGHT);
        app.click(app.centre_of({13, 9}));
        ask_for_hint(app);
    }

    HeadlessApp app{play::Setup{.rules = {.grid = {30, 16}, .mines = 99, .mode = Mode::no_guess},
                                .seed = 78,
                                .source = play::Source::chosen_seed}};
};

TEST_F(Supposing, TicksNothingAndLetsNoClickThrough) {
    app.key(SDLK_h);
    app.key(SDLK_h);
    const Rows before = rows_of(app.board());
    for (const Uint8 button : {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT})
        app.click(app.centre_of(mine), button);
    EXPECT_EQ(rows_of(app.board()), before);

    ASSERT_NE(app.game().coach().walkthrough(), nullptr);
    const coach::Step& step = app.game().coach().walkthrough()->step();
    EXPECT_TRUE(coach::contains(step.would_be_safe, app.board().grid().index(mine)));
    EXPECT_TRUE(step.safe.empty() && step.known_safe.empty());
}

TEST_F(Supposing, DisarmsAButtonThatWasAlreadyDown) {
    app.button(SDL_MOUSEBUTTONDOWN, app.centre_of(mine));
    app.key(SDLK_h);
    app.button(SDL_MOUSEBUTTONUP, app.centre_of(mine));
    EXPECT_EQ(app.board().at(mine), Cell::covered);
}

TEST_F(Supposing, DisarmsAChordToo) {
    const int clicks = app.parts().session.round().clicks().chords;
    app.button(SDL_MOUSEBUTTONDOWN, app.centre_of({14, 7}), SDL_BUTTON_MIDDLE);
    app.key(SDLK_h);
    app.button(SDL_MOUSEBUTTONUP, app.centre_of({14, 7}), SDL_BUTTON_MIDDLE);
    EXPECT_EQ(app.parts().session.round().clicks().chords, clicks);
}

}  // namespace
}  // namespace sweeper::test
