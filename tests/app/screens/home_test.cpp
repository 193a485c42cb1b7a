#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "coach/training/daily.hpp"
#include "formats/journey/journey.hpp"
#include "solver/count/analysis.hpp"

namespace sweeper::test {
namespace {

using coach::Chapter;

void await_board(HeadlessApp& app) {
    ASSERT_TRUE(app.wait_until([&] { return !app.parts().session.waiting(); }));
}

void clear_by_logic(HeadlessApp& app) {
    const Grid grid = app.board().grid();
    if (app.board().state == State::ready) app.click(app.centre_of(grid.centre()));
    await_board(app);
    while (!app.board().is_over()) {
        const solver::Analysis analysis = solver::analyse(solver::Position(app.board()));
        ASSERT_FALSE(analysis.safe.empty());
        for (const int cell : analysis.safe)
            app.parts().session.play({Action::open, grid.point(cell)}, app::now);
    }
    ASSERT_TRUE(
        app.wait_until([&] { return app.parts().session.result() && !app.parts().awards.busy(); }));
}

TEST(Home, MakesRoomToSayThatProgressCannotBeRead) {
    HeadlessApp app;
    app.resize(640, 480);
    const auto box_of = [&](const char* id) {
        return app.parts().screens.top().box_of(id).value();
    };
    app.key(SDLK_ESCAPE);
    const app::Rect level = box_of("expert");
    const app::Rect link = box_of("home.quit");
    app.key(SDLK_ESCAPE);

    app.data.write("learning.json", "{oops");
    app.key(SDLK_ESCAPE);
    EXPECT_LT(box_of("expert").h, level.h);
    EXPECT_NEAR(box_of("home.quit").y, link.y, 1);
    EXPECT_EQ(app.parts().canvas.overflows(), std::vector<std::string>{});
}

TEST(Home, ALevelIsOneClickAwayInTheChosenLogicAndGrid) {
    HeadlessApp app;
    app.resize(1180, 720);
    app.key(SDLK_ESCAPE);
    app.click_widget("difficulty", 0.95F);
    app.click_widget("grid");
    EXPECT_EQ(app.board().rules, Rules{.mode = Mode::no_guess});

    app.click_widget("expert");
    EXPECT_TRUE(app.parts().screens.shows_the_game());
    EXPECT_EQ(app.board().rules, (Rules{.grid = presets[6].grid,
                                        .mines = presets[6].mines,
                                        .mode = Mode::no_guess,
                                        .difficulty = Difficulty::evil}));

    app.key(SDLK_ESCAPE);
    app.key(SDLK_1);
    EXPECT_EQ(app.board().grid(), presets[4].grid);
    EXPECT_EQ(app.board().rules.difficulty, Difficulty::hard);
}

TEST(Home, ClassicDealsPlainBoardsAgainOnceItsGradeIsTakenOff) {
    HeadlessApp app;
    app.resize(1180, 720);
    app.key(SDLK_ESCAPE);
    app.click_widget("play_style");
    app.click_widget("difficulty");
    app.click_widget("difficulty", 0.05F);
    app.click_widget("beginner");
    EXPECT_EQ(app.board().rules, play::first_rules(play::Style::classic));
}

TEST(Result, EnterLeadsToTheNextLevelOnlyAfterTheFirstWin) {
    HeadlessApp app;
    clear_by_logic(app);
    EXPECT_TRUE(app.has_widget("badges"));
    app.key(SDLK_RETURN);
    EXPECT_EQ(app.board().grid(), presets[1].grid);

    app.key(SDLK_1);
    clear_by_logic(app);
    EXPECT_FALSE(app.has_widget("badges"));
    app.click_widget("measures");
    EXPECT_FALSE(app.parts().screens.shows_the_game());
    app.key(SDLK_ESCAPE);
    app.key(SDLK_RETURN);
    EXPECT_EQ(app.board().grid(), presets[0].grid);
    EXPECT_EQ(app.board().state, State::ready);
}

TEST(Result, ATimeIsARecordOnlyIfItCountsAndIsFaster) {
    const language::Strings strings;
    EXPECT_EQ(app::judge_time(40'000, 61'300, true, strings).detail, "21 s faster");
    EXPECT_EQ(app::judge_time(40'000, 40'004, true, strings).detail, "0.004 s faster");
    EXPECT_EQ(app::judge_time(70'000, 61'300, true, strings).detail, "1:01.3");
    EXPECT_FALSE(app::judge_time(40'000, 61'300, false, strings).is_record);
    EXPECT_FALSE(app::judge_time(40'000, 40'000, true, strings).is_record);
}

TEST(JourneyScreens, AChapterShowsItsIdeaOnceAndLeadsFromPuzzleToPuzzle) {
    HeadlessApp app;
    app.key(SDLK_ESCAPE);
    app.click_widget("next_puzzle");
    EXPECT_TRUE(app.parts().session.round().setup().puzzle.empty());
    while (!app.parts().screens.shows_the_game()) app.click_widget("more");
    await_board(app);
    EXPECT_EQ(app.parts().session.round().setup().puzzle, formats::journey()[0].id);

    clear_by_logic(app);
    EXPECT_EQ(app.parts().journey.merits().stars(), 3);
    app.key(SDLK_RETURN);
    await_board(app);
    EXPECT_EQ(app.parts().session.round().setup().puzzle, formats::journey()[1].id);

    app.click_widget("skip." + formats::journey()[1].id);
    await_board(app);
    EXPECT_EQ(app.parts().session.round().setup().puzzle, formats::journey()[2].id);
}

TEST(JourneyScreens, AnExpertSkipsToTheLastChapter) {
    HeadlessApp app;
    app.open(app::to::Journey{});
    app.click_widget("chapter.master");
    app.click_widget("skip");
    app.click_widget("skip");
    await_board(app);
    EXPECT_EQ(app.parts().session.round().setup().puzzle,
              session::puzzles_of(Chapter::master).front().id);
}

TEST(Calendar, PlaysAPastDayAndCopiesItsLine) {
    constexpr Day day = 20'500;
    HeadlessApp app;
    app.open(app::to::Calendar{day + 31});
    app.click_widget("earlier");
    app.click_widget(iso_day(day));
    app.click_widget("play");
    await_board(app);
    EXPECT_EQ(coach::day_of(app.parts().session.round().setup()), day);

    clear_by_logic(app);
    app.key(SDLK_RETURN);
    const app::Owned<char, SDL_free> copied(SDL_GetClipboardText());
    EXPECT_TRUE(std::string_view(copied.get()).starts_with("Minesweeper daily " + iso_day(day)));

    app.key(SDLK_r);
    EXPECT_NE(app.parts().session.round().setup().seed, next_seed(coach::daily_board(day).seed));
    app.open(app::to::Calendar{});
    EXPECT_FALSE(app.has_widget(iso_day(session::today() + 2)));
}

TEST(Home, KeepsAChoiceUntilAGameIsStarted) {
    HeadlessApp app;
    app.resize(1180, 720);
    app.key(SDLK_ESCAPE);
    app.click_widget("grid", 0.45F);
    app.click_widget("continue");
    app.key(SDLK_ESCAPE);
    app.click_widget("beginner");
    EXPECT_EQ(app.board().grid().kind, GridKind::hex);
}

}  // namespace
}  // namespace sweeper::test
