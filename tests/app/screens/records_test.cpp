#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

play::Setup two_corner_mines() {
    return setup_on({"*..*", "....", "...."});
}

void win_two_corners(HeadlessApp& app) {
    for (const Point cell : {Point{0, 2}, Point{1, 0}, Point{2, 0}}) app.click(app.centre_of(cell));
    app.await_store();
}

TEST(RecordScreens, HomeOffersAnUnfinishedGameAndKeepsTheCurrentOne) {
    HeadlessApp app(two_corner_mines());
    play::Round other(setup_on({"*..*.", ".....", "....."}));
    perform(other, "L a3");
    session::Autosave(&app.parts().store_thread).follow(other, 0, "");
    app.click(app.centre_of({0, 2}));
    for (const int width : {5, 4}) {
        app.key(SDLK_ESCAPE);
        app.await_store();
        app.click_widget("unfinished");
        app.click_widget("game0");
        EXPECT_TRUE(app.parts().screens.shows_the_game());
        EXPECT_EQ(app.board().grid().width, width);
        EXPECT_TRUE(app.parts().session.round().paused());
    }
}

TEST(RecordScreens, ATypedNameTriggersNoShortcutAndLabelsTheGame) {
    HeadlessApp app(two_corner_mines());
    app.key(SDLK_ESCAPE);
    app.click_widget("home.settings");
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
