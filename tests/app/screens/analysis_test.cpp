#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "formats/boards/text_position.hpp"
#include "play/scripted_round.hpp"
#include "session/records/eligibility.hpp"
#include "store/files/position_file.hpp"

namespace sweeper::test {
namespace {

class AnalysisBoard : public testing::Test {
protected:
    app::ShownBoard shown() { return app.parts().screens.shown_board(0); }
    Rows rows() { return rows_of(*shown().board); }

    void open(const std::string& position) {
        app.open(app::to::Analysis{formats::parse_position(position)});
        app.show();
    }

    app::Vec centre_of(Point cell) {
        const app::Rect first = shown().first_cell;
        return first.centre() +
               app::Vec{static_cast<float>(cell.x), static_cast<float>(cell.y)} * first.w;
    }

    void await(const std::string& id) {
        ASSERT_TRUE(app.wait_until([&] { return app.has_widget(id); })) << id;
    }

    HeadlessApp app{setup_on({"*..*", "....", "...."})};
};

TEST_F(AnalysisBoard, OpensFromAGameWhichThenSetsNoRecord) {
    app.click(app.centre_of({0, 2}));
    app.key(SDLK_i);
    await("analysis.open_safe");
    EXPECT_EQ(rows(), (Rows{"HHHH", "1111", "0000"}));
    app.key(SDLK_RETURN);
    EXPECT_TRUE(app.wait_until([&] { return rows()[0] == "H11H"; }));
    app.key(SDLK_ESCAPE);
    EXPECT_EQ(rows()[0], "HHHH");
    EXPECT_EQ(session::first_advantage(app.parts().session.round()), store::NoBestTime::hint);
}

TEST_F(AnalysisBoard, ShowsALostGameAndItsReplayBeforeTheLastMove) {
    app.click(app.centre_of({0, 2}));
    app.click(app.centre_of({0, 0}));
    app.key(SDLK_i);
    EXPECT_EQ(rows()[0], "HHHH");
    app.key(SDLK_ESCAPE);
    app.open(app::to::Viewer{app.parts().session.replay()});
    app.key(SDLK_END);
    app.key(SDLK_i);
    EXPECT_EQ(rows(), (Rows{"HHHH", "1111", "0000"}));
}

TEST_F(AnalysisBoard, TriesAMoveWithAPossibleNumberAndGoesBack) {
    open("5x1x2\nH1HHH");
    await("guessA");
    app.click(centre_of({4, 0}));
    await("shows0");
    app.click_widget("shows0");
    EXPECT_EQ(rows(), Rows{"H1HHH"});
    app.key(SDLK_1);
    EXPECT_EQ(rows(), Rows{"H1HH1"});
    app.key(SDLK_BACKSPACE);
    EXPECT_EQ(rows(), Rows{"H1HHH"});
}

TEST_F(AnalysisBoard, IsEditedByMouseAndByKeyboard) {
    app.open(app::to::Analysis{});
    app.click_widget("brush2");
    app.click(centre_of({0, 0}));
    app.click(centre_of({1, 0}), SDL_BUTTON_RIGHT);
    app.key(SDLK_DOWN);
    app.key(SDLK_DOWN);
    app.key(SDLK_3);
    app.key(SDLK_RIGHT);
    app.key(SDLK_n);
    app.click_widget("width");
    app.type("10");
    app.key(SDLK_RETURN);
    EXPECT_EQ(rows(), (Rows{"2FHHHHHHHH", "H3#HHHHHHH", "HHHHHHHHHH"}));
    app.key(SDLK_z, KMOD_CTRL);
    EXPECT_EQ(rows()[0], "2FHH");
    app.key(SDLK_ESCAPE);
    app.open(app::to::Analysis{});
    EXPECT_EQ(rows()[0], "2FHH");
}

TEST_F(AnalysisBoard, KeepsItsFieldsInPlaceAsTheBoardGrows) {
    app.open(app::to::Analysis{});
    const app::Rect field = app.parts().screens.top().box_of("width").value();
    for (int step = 0; step < 30; ++step) app.click({field.right() - 10, field.centre().y});
    EXPECT_EQ(shown().board->grid().width, 34);
}

TEST_F(AnalysisBoard, SavesAPositionThatOpensAgainOnItsGrid) {
    const std::string written = "hex\n4x2x3\n1HHH\nHHFH\n";
    app.drop({platform::to_path(app.data.write("in.mine", written))});
    await("guessA");
    const platform::Path saved = app.data.path() / "out.mine";
    app.dialog_answer = {saved};
    app.key(SDLK_s, KMOD_CTRL);
    ASSERT_TRUE(app.wait_until([&] { return std::filesystem::exists(saved); }));
    EXPECT_EQ(formats::write_position(store::load_position(saved)), written);
}

TEST_F(AnalysisBoard, TakesAPositionThroughTheClipboard) {
    open("3x1x1\n2HH");
    await("analysis.mend");
    app.key(SDLK_c, KMOD_CTRL);
    app.key(SDLK_ESCAPE);
    app.key(SDLK_v, KMOD_CTRL);
    await("analysis.mend");
    EXPECT_EQ(rows(), Rows{"2HH"});
}

TEST_F(AnalysisBoard, PlaysThePositionOutAsPractice) {
    open("5x1x2\nF1HHH");
    app.key(SDLK_i);
    ASSERT_TRUE(app.wait_until([&] {
        if (!app.parts().screens.shows_the_game()) app.key(SDLK_RETURN);
        return app.board().grid().width == 5;
    }));
    EXPECT_EQ(rows_of(app.board()), Rows{"F1HHH"});
    EXPECT_TRUE(app.parts().session.takes_moves());
    EXPECT_EQ(session::origin_of(app.parts().session.round().setup()), store::Origin::practice);
}

TEST_F(AnalysisBoard, TheMeasuresLeadToTheFewestClicks) {
    for (const Point cell : {Point{0, 2}, Point{1, 0}, Point{2, 0}}) app.click(app.centre_of(cell));
    ASSERT_TRUE(app.wait_until([&] { return app.parts().session.result() != nullptr; }));
    app.click_widget("measures");
    app.click_widget("fewest_clicks");
    app.key(SDLK_RIGHT);
    EXPECT_EQ(rows(), (Rows{"HHHH", "1111", "0000"}));
    app.key(SDLK_END);
    EXPECT_EQ(rows()[0], "F11F");
}

}  // namespace
}  // namespace sweeper::test
