#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

play::Setup two_corner_mines() {
    return setup_on({"*..*", "....", "...."});
}

// Lets the records answer, and the loop take the answer up.
void await_records(HeadlessApp& app) {
    app.parts().store_thread.wait();
    app.show();
}

void win_two_corners(HeadlessApp& app) {
    for (const Point cell : {Point{0, 2}, Point{1, 0}, Point{2, 0}}) app.click(app.centre_of(cell));
    await_records(app);
}

TEST(RecordScreens, AGameInTheListOpensItsReplayByKeyboard) {
    HeadlessApp app(two_corner_mines());
    win_two_corners(app);
    app.click_widget("measures");
    app.click_widget("statistics");
    await_records(app);
    app.key(SDLK_RIGHT);
    ASSERT_TRUE(app.has_widget("games"));
    app.dialog().focus("games");
    app.key(SDLK_RETURN);
    await_records(app);
    EXPECT_FALSE(app.parts().screens.top().is_dialog());
    EXPECT_FALSE(app.parts().screens.shows_the_game());
}

TEST(RecordScreens, TheMenuOffersAnUnfinishedGameAndKeepsTheCurrentOne) {
    HeadlessApp app(two_corner_mines());
    play::Round other(setup_on({"*..*.", ".....", "....."}));
    perform(other, "L a3");
    session::Autosave(&app.parts().store_thread).follow(other, 0, "");
    app.click(app.centre_of({0, 2}));
    for (const int width : {5, 4}) {
        app.key(SDLK_ESCAPE);
        await_records(app);
        app.click_widget("unfinished");
        app.click_widget("game0");
        EXPECT_TRUE(app.parts().screens.shows_the_game());
        EXPECT_EQ(app.board().grid().width, width);
        EXPECT_TRUE(app.parts().session.round().paused());
    }
}

TEST(RecordScreens, OneClickChoosesRankedRulesWithTheClassicMouse) {
    HeadlessApp app;
    app.key(SDLK_ESCAPE);
    app.click_widget("menu.new_game");
    app.click_widget("ranked_expert");
    EXPECT_TRUE(play::is_ranked(app.parts().session.round().setup()));
    EXPECT_EQ(app.board().rules.mines, 99);
}

TEST(RecordScreens, ATypedNameTriggersNoShortcutAndLabelsTheGame) {
    HeadlessApp app(two_corner_mines());
    app.key(SDLK_ESCAPE);
    app.click_widget("menu.settings");
    app.click_widget("page", 0.9F);
    app.click_widget("player");
    app.key(SDLK_r);
    app.type("Rex");
    app.key(SDLK_BACKSPACE);
    SDL_SetClipboardText(" né\r\nsecond line");
    app.key(SDLK_v, KMOD_CTRL | KMOD_GUI);
    app.key(SDLK_ESCAPE);
    app.key(SDLK_ESCAPE);
    win_two_corners(app);
    ASSERT_NE(app.parts().session.result(), nullptr);
    EXPECT_EQ(app.parts().session.result()->game.player, "René");
}

TEST(RecordScreens, TroubleWithSavingStaysInViewWhilePlayGoesOn) {
    HeadlessApp app(two_corner_mines());
    app.data.write("unfinished", "a file where the folder belongs");
    win_two_corners(app);
    EXPECT_EQ(app.board().state, State::won);
    EXPECT_EQ(app.parts().notices.until_next_game.at(0).key, "history.not_saving");
}

}  // namespace
}  // namespace sweeper::test
