#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"
#include "support/stored_settings.hpp"

namespace sweeper::test {
namespace {

void open_new_game_dialog(HeadlessApp& app) {
    app.key(SDLK_ESCAPE);
    app.click_widget("custom");
}

TEST(NewGame, ANewPlayerGetsNoGuessBoardsAndThreeLives) {
    EXPECT_EQ(HeadlessApp().board().rules, Rules{.mode = Mode::no_guess});
}

TEST(NewGame, AWrongValueKeepsTheDialogOpenUntilItIsMended) {
    HeadlessApp app;
    app.resize(1180, 720);
    open_new_game_dialog(app);
    app.click_widget("new_game.width");
    app.type("5x");
    app.key(SDLK_TAB);
    app.type("2");
    app.click_widget("start");
    ASSERT_FALSE(app.parts().screens.shows_the_game());
    EXPECT_EQ(app.board().grid(), (Grid{9, 9}));

    app.type("4");  // the focus has gone to the mines
    app.click_widget("new_game.lives", 0.95F);
    app.click_widget("mode", 0.1F);
    app.click_widget("first_click", 0.95F);
    app.click_widget("new_game.question_marks");
    app.key(SDLK_RETURN);
    const Rules chosen{{5, 2}, 4, 4, 1, Mode::classic, FirstClick::any, true, false};
    EXPECT_EQ(app.board().rules, chosen);
    EXPECT_EQ(app.parts().settings.values().rules, chosen);
}

TEST(Settings, AChangeShowsAtOnceAndIsSaved) {
    HeadlessApp app;
    app.key(SDLK_ESCAPE);
    app.click_widget("home.settings");
    app.key(SDLK_RIGHT);
    EXPECT_EQ(app.parts().canvas.theme().name, "light");
    ASSERT_TRUE(app.wait_until([&] { return !app.parts().settings.saving(); }));
    EXPECT_NE(app.data.read("settings.json").find("light"), std::string::npos);
}

TEST(Settings, AFileThatBreaksDuringPlayIsNamedAndWrittenOnceMended) {
    HeadlessApp app;
    const auto switch_sound = [&] {
        app.key(SDLK_m);
        ASSERT_TRUE(app.wait_until([&] { return !app.parts().settings.saving(); }));
    };
    const std::vector<Message>& told = app.parts().notices.until_next_game;
    app.data.write("settings.json", "{\n\"lives\": 5,\n}");
    switch_sound();
    ASSERT_EQ(told.size(), 1U);
    EXPECT_NE(app.parts().strings(told[0]).find("line 3"), std::string::npos);
    EXPECT_EQ(app.data.read("settings.json"), "{\n\"lives\": 5,\n}");

    app.data.write("settings.json", "{\"lives\": 5}");
    switch_sound();
    EXPECT_TRUE(told.empty());
    EXPECT_EQ(test::stored_settings(app.data.path()).rules.lives, 5);
}

TEST(Settings, TheNamesOfSwappedButtonsHoldThroughOtherChanges) {
    HeadlessApp app;
    app::Parts& parts = app.parts();
    parts.settings.values().swap_buttons = true;
    for (const char* language : {"en", "en", "zh-Hans", "zh-Hans", "en"}) {
        parts.settings.choose_language(language);
        parts.settings.changed();
        const language::Strings plain(parts.settings.language_lacks_font() ? "en" : language);
        EXPECT_EQ(parts.strings("key.left_click"), plain("key.right_click")) << language;
    }
    parts.settings.values().swap_buttons = false;
    parts.settings.changed();
    EXPECT_EQ(parts.strings("key.left_click"), language::Strings()("key.left_click"));
}

TEST(Settings, TurningOffLeftChordsHoldsForTheWaitingBoard) {
    HeadlessApp app(setup_on({"*..*", "....", "...."}));
    app.key(SDLK_ESCAPE);
    app.click_widget("home.settings");
    app.click_widget("page", 0.4F);
    app.click_widget("settings.left_chords");
    app.key(SDLK_ESCAPE);
    app.key(SDLK_ESCAPE);
    app.click(app.centre_of({0, 2}));
    app.click(app.centre_of({0, 0}), SDL_BUTTON_RIGHT);
    app.click(app.centre_of({0, 1}));
    EXPECT_EQ(rows_of(app.board()), (Rows{"FHHH", "1111", "0000"}));
}

TEST(GameScreen, NoCellStaysSunkWhenTheFocusOrTheBoardGoes) {
    HeadlessApp app(setup_on({"*..", "..*"}));
    const std::vector<std::function<void()>> interruptions{
        [&] {
            app.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        },
        [&] { app.key(SDLK_r); }, [&] { app.key(SDLK_p), app.key(SDLK_p); },
        [&] { app.key(SDLK_F1), app.key(SDLK_F1); }};
    for (const auto& interrupt : interruptions) {
        app.button(SDL_MOUSEBUTTONDOWN, app.centre_of({0, 0}));
        ASSERT_EQ(app.parts().session.round().sunk_cells(), std::vector{0});
        interrupt();
        EXPECT_TRUE(app.parts().session.round().sunk_cells().empty());
        app.button(SDL_MOUSEBUTTONUP, app.centre_of({0, 0}));
        EXPECT_EQ(app.board().state, State::ready);
    }
}

TEST(Watching, TheSolverWinsANoGuessBoardAndLeavesThePlayersGameAlone) {
    HeadlessApp app;
    app.key(SDLK_ESCAPE);
    app.click_widget("home.watch");
    app.key(SDLK_UP);
    app.key(SDLK_UP);
    const Board& watched = *app.parts().screens.shown_board(0).board;
    ASSERT_TRUE(app.wait_until([&] { return watched.is_over(); }));
    EXPECT_EQ(watched.state, State::won);
    EXPECT_EQ(watched.exploded, 0);
    EXPECT_TRUE(app.parts().session.untouched());
}

TEST(GameScreen, TheNextClickEndsTheWayBack) {
    HeadlessApp app(setup_on({"*..", "..*"}));
    app.click(app.centre_of({1, 0}));
    app.key(SDLK_r);
    EXPECT_TRUE(app.parts().session.can_bring_back());
    app.click(app.centre_of({2, 0}));
    EXPECT_FALSE(app.parts().session.can_bring_back());
}

TEST(GameScreen, AsksForNoWakeUpBeforeAGameAndOneASecondDuringIt) {
    HeadlessApp app(setup_on({"*..", "..*"}));
    EXPECT_FALSE(app.game().animating());
    EXPECT_FALSE(app.game().next_change(app::now()));
    app.click(app.centre_of({1, 0}));
    EXPECT_TRUE(app.game().animating());
    const Millis started = app.parts().session.round().last_event_time();
    EXPECT_EQ(app.game().next_change(started + 2300), 700);
}

}  // namespace
}  // namespace sweeper::test
