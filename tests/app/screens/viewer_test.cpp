#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "formats/community/evf.hpp"
#include "play/scripted_round.hpp"
#include "session/records/ended_game.hpp"
#include "store/files/replay_file.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

// Slow enough that the viewer gets nowhere by itself during a test.
formats::Replay slow_win(const std::string& second_click = "L b1",
                         const Rules& rules = {.lives = 1}) {
    play::Round round(setup_on({"*..*", "....", "...."}, rules));
    perform(round, "L+ a3", 0);
    perform(round, "L- a3", 600'000);
    perform(round, second_click, 1'200'000);
    perform(round, "L c1", 1'800'000);
    return {round.recording()};
}

std::string top_row_shown(HeadlessApp& app) {
    return rows_of(*app.parts().screens.shown_board(0).board)[0];
}

void drop(HeadlessApp& app, const std::string& path) {
    app.send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
}

TEST(Viewer, StepsByClickInBothDirections) {
    HeadlessApp app;
    app.open(app::to::Viewer{slow_win()});
    app.key(SDLK_RIGHT);
    app.key(SDLK_RIGHT);
    EXPECT_EQ(top_row_shown(app), "H1HH");
    app.key(SDLK_END);
    EXPECT_EQ(top_row_shown(app), "F11F");
    app.key(SDLK_LEFT);
    EXPECT_EQ(top_row_shown(app), "H1HH");
    app.key(SDLK_ESCAPE);
    EXPECT_EQ(top_row_shown(app), "HHHHHHHHH");
}

TEST(Viewer, PlayFromHereStartsAPracticeGame) {
    HeadlessApp app;
    app.open(app::to::Viewer{slow_win()});
    app.key(SDLK_END);
    app.key(SDLK_LEFT);
    app.click_widget("from_here");
    ASSERT_TRUE(app.parts().screens.shows_the_game());
    app.click(app.centre_of({2, 0}));
    EXPECT_EQ(app.board().state, State::won);
    EXPECT_EQ(app.parts().session.round().setup().practice, play::Practice::from_replay);
}

TEST(Export, WithNoDialogWritesIntoTheDataFolderAndNeverOverwrites) {
    HeadlessApp app;
    app.open(app::to::Export{slow_win()});
    for (const char* name : {"4x3-2_1200.000s_3BV3.msreplay", "4x3-2_1200.000s_3BV3_2.msreplay"}) {
        app.key(SDLK_RETURN);
        ASSERT_TRUE(app.wait_until([&] { return app.has_widget("copy"); }));
        EXPECT_EQ(store::load_replay(app.data.path() / "exports" / name), slow_win());
    }
}

TEST(Export, WritesNothingForAGameThatTheFormatCannotHold) {
    HeadlessApp app;
    app.open(app::to::Export{slow_win("L a1 L b1", {.lives = 2})});
    app.key(SDLK_RIGHT);
    app.key(SDLK_RETURN);
    const auto is_refusal = [&](const app::DrawOp& op) {
        return op.tint == app.parts().canvas.palette().danger_text;
    };
    const app::DrawList& drawn = app.parts().canvas.list();
    ASSERT_TRUE(
        app.wait_until([&] { return std::any_of(drawn.begin(), drawn.end(), is_refusal); }));
    EXPECT_FALSE(std::filesystem::exists(app.data.path() / "exports"));
}

TEST(DroppedFile, OpensAReplayOrABoardOrSaysWhyNot) {
    HeadlessApp app;
    session::export_replay(app.data.path() / "game.EVF", slow_win());
    drop(app, platform::to_utf8(app.data.path() / "game.EVF"));
    EXPECT_EQ(top_row_shown(app), "HHHH");
    drop(app, app.data.write("board.txt", "*."));
    EXPECT_TRUE(app.parts().screens.shows_the_game());
    drop(app, app.data.write("cut.avf", "4"));
    EXPECT_TRUE(app.parts().screens.top().is_dialog());
    EXPECT_EQ(app.board().grid(), (Grid{2, 1}));
}

TEST(DroppedFile, ASetIsAListWhoseGamesOpenInTheViewer) {
    HeadlessApp app;
    drop(app, app.data.write("sitting", evfs_file({write_evf(slow_win(), {}), "damaged"})));
    ASSERT_TRUE(app.has_widget("games"));
    app.key(SDLK_RETURN);
    EXPECT_EQ(top_row_shown(app), "HHHH");
    app.key(SDLK_ESCAPE);
    app.key(SDLK_DOWN);
    app.key(SDLK_RETURN);
    EXPECT_TRUE(app.parts().screens.top().is_dialog());
    EXPECT_FALSE(app.has_widget("games"));
}

TEST(DroppedText, IsReadAsAWholeThoughItComesLineByLine) {
    HeadlessApp app;
    app.post({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("*21")}});
    app.send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup("12*")}});
    ASSERT_TRUE(app.wait_until([&] { return !app.parts().clipboard.busy(); }));
    EXPECT_EQ(app.parts().session.round().setup().layout, layout_of({"*..", "..*"}));
}

TEST(PastedText, IsABoardAReplayOrAMessage) {
    HeadlessApp app;
    const auto paste = [&](const std::string& written) {
        SDL_SetClipboardText(written.c_str());
        app.parts().clipboard.paste();
        ASSERT_TRUE(app.wait_until([&] { return !app.parts().clipboard.busy(); }));
    };
    paste("3x2:1,0,u84");
    EXPECT_EQ(app.parts().session.round().setup().start, (Point{1, 0}));
    paste("0100\n0001");
    EXPECT_EQ(app.parts().notices.until_next_move.value().key, "board.ambiguous");
    EXPECT_EQ(app.board().grid(), (Grid{3, 2}));
    paste(rawvf_file("", {"0*0"}, "L a1"));
    EXPECT_TRUE(app.has_widget("from_here"));
}

}  // namespace
}  // namespace sweeper::test
