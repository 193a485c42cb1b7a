#include <gmock/gmock.h>

#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

const Rows corner_mines{"*..*", "....", "...."};
const Rows corner_opening{"HHHH", "1111", "0000"};

class Playing : public testing::Test {
protected:
    VirtualDisplay display;
    ScratchFolder data;
};

TEST_F(Playing, AGameIsWonWithAOneAndAHalfClick) {
    PlayedWindow window(display, data, board_option(data, corner_mines));
    window.click(1, 3);
    window.await_board(corner_opening);
    window.press(1, 1, 3);
    window.await("mines_left", 1);
    window.press(2, 2, 1);
    window.release(2, 2, 1);
    EXPECT_EQ(window.await("state", "won")["board"], json({"F11F", "1111", "0000"}));
    window.release(2, 2, 3);
    window.keys({"Return"});
    window.await("state", "ready");
    const Finished finished = window.quit();
    EXPECT_EQ(finished.status, 0) << finished.err;
}

TEST_F(Playing, HexagonsAreChordedAndResumed) {
    {
        PlayedWindow window(display, data,
                            board_option(data, {"#*B*", "....", "...#"}, {"--grid", "hex"}));
        window.click(1, 3);
        window.await_board({"#HHH", "111H", "000#"});
        window.click(2, 1, 3);
        window.await("mines_left", 1);
        window.quit();
    }
    PlayedWindow window(display, data, {});
    window.await("grid", "hex");
    window.keys({"p"});
    window.await("paused", false);
    window.click(2, 2, 2);
    window.click(4, 2);
    EXPECT_EQ(window.await("state", "won")["board"], json({"#FBF", "1111", "000#"}));
}

TEST_F(Playing, ABoardThatWrapsIsPlayedOnItsRim) {
    PlayedWindow window(display, data,
                        board_option(data, {"*...", "....", "....", "...."}, {"--grid", "wrap"}));
    window.click(0, 0);
    window.await_board({"HHHH", "HHHH", "HHHH", "HHH1"});
    window.click(3, 5);
    window.await("state", "won");
}

TEST_F(Playing, AGameIsLostLifeByLifeWithNoAudioDevice) {
    PlayedWindow window(display, data,
                        board_option(data, {"*..**", ".....", "....."}, {"--lives", "2"}),
                        {"SDL_AUDIODRIVER=none"});
    window.click(1, 3);
    window.click(4, 1);
    EXPECT_EQ(window.await("lives", 1)["state"], "playing");
    window.click(2, 1, 3);
    window.click(1, 2, 2);
    EXPECT_EQ(window.await("state", "lost")["board"], json({"XWHX*", "11122", "00000"}));
    EXPECT_EQ(window.quit().status, 0);
}

TEST_F(Playing, AWholeBeginnerGameIsWonByClicks) {
    const Rows mines{"*.......*", "*........", ".........", ".........", ".........",
                     "........*", "**.*.....", "...*.....", ".*.*....."};
    PlayedWindow window(display, data, board_option(data, mines, {"--lives", "1"}));
    for (int index = 0; index < 81; ++index) {
        const auto covered = [&](const json& state) {
            return state["board"][index / 9].get<std::string>()[index % 9] == 'H';
        };
        if (mines[index / 9][index % 9] == '*' || !covered(window.state())) continue;
        window.click(index % 9 + 1, index / 9 + 1);
        window.await(std::not_fn(covered));
    }
    EXPECT_EQ(window.state()["state"], "won");
    EXPECT_GT(window.state()["time_ms"], 0);
}

TEST_F(Playing, OnlyAPressAndAReleaseOnTheBoardOpenACell) {
    PlayedWindow window(display, data, board_option(data, corner_mines));
    window.press(1, 1, 1);
    window.release(-2, 1, 1);
    window.press(-2, 1, 1);
    window.release(1, 1, 1);
    window.press(1, 1, 1);
    window.release(1, 3, 1);
    EXPECT_EQ(window.await("state", "playing")["board"], json(corner_opening));
    window.click(1, 1, 3);
    window.click(1, 2);
    window.await_board({"F1HH", "1111", "0000"});
}

TEST_F(Playing, RestartCanBeTakenBackAndRetryKeepsTheMines) {
    PlayedWindow window(display, data, {"--preset", "expert", "--seed", "4"});
    const auto open_middle = [&] {
        window.await("state", "ready");
        window.click(15, 8);
        return window.await("state", "playing")["board"];
    };
    const json first = open_middle();
    window.keys({"r", "r"});
    window.await("state", "ready");
    window.keys({"ctrl+z"});
    EXPECT_EQ(window.await("state", "playing")["board"], first);
    window.keys({"shift+r"});
    EXPECT_EQ(open_middle(), first);
    window.keys({"F1", "r"});
    EXPECT_NE(open_middle(), first);
}

TEST_F(Playing, RestartWorksOnARussianKeyboard) {
    ASSERT_EQ(run(display.around({"setxkbmap", "ru"})).status, 0);
    PlayedWindow window(display, data, board_option(data, corner_mines));
    window.click(1, 3);
    window.await("state", "playing");
    window.keys({"27"});  // the key code of the key that is R on a US keyboard
    EXPECT_EQ(window.await("state", "ready")["time_ms"], 0);
}

TEST_F(Playing, APauseStopsTheClockAndTheClickThatEndsItOpensNothing) {
    PlayedWindow window(display, data, board_option(data, corner_mines));
    window.click(1, 3);
    window.keys({"p"});
    const json time = window.await("paused", true)["time_ms"];
    window.xdotool({"sleep", "0.1", "windowsize", "%w", "700", "500"});
    const json origin = window.state()["origin"];
    EXPECT_EQ(window.await([&](const json& state) { return state["origin"] != origin; })["time_ms"],
              time);
    window.click(1, 1);
    window.await("paused", false);
    window.click(2, 1);
    window.await_board({"H1HH", "1111", "0000"});

    window.xdotool({"windowunmap", "%w"});
    window.await("paused", true);
}

TEST_F(Playing, TheExtremeBoardsPlay) {
    for (const auto& [size, mines] : {std::pair{"5x5", "24"}, {"1x2", "1"}, {"2000x2000", "1"}}) {
        PlayedWindow window(display, data, {"--size", size, "--mines", mines, "--seed", "1"});
        window.click(1, 2);
        EXPECT_EQ(window.await("state", "won")["lives"], 3) << size;
    }
}

TEST_F(Playing, ALargeBoardPansAndZooms) {
    PlayedWindow window(display, data, {"--size", "300x300", "--mines", "9"});
    const json start = window.state();
    window.keys({"shift+Down"});
    window.await([&](const json& state) { return state["origin"][1] < start["origin"][1]; });
    window.click_holding("ctrl", 20, 16, 4);
    window.await([&](const json& state) { return state["tile"] > start["tile"]; });
    window.click(20, 16, 3);
    EXPECT_EQ(window.await("mines_left", 8)["board"][15].get<std::string>().find('F'), 19U);
}

TEST_F(Playing, RCancelsASlowDealAndASecondClickDoesNoHarm) {
    PlayedWindow window(display, data,
                        {"--size", "1000x1000", "--mines", "900000", "--mode", "no-guess"});
    window.click(5, 5);
    window.await("dealing", true);
    window.click(9, 9, 3);
    window.keys({"r"});
    EXPECT_EQ(window.await("dealing", false)["state"], "ready");
    EXPECT_EQ(window.state()["mines_left"], 900'000);
}

TEST_F(Playing, HomeStartsAGameByKeyboardAndRemembersIt) {
    {
        PlayedWindow window(display, data, {});
        window.keys({"Escape", "Down", "Down", "Return"});
        EXPECT_EQ(window.await("width", 30)["mines"], 99);
        EXPECT_EQ(window.quit().status, 0);
    }
    EXPECT_EQ(PlayedWindow(display, data, {}).state()["width"], 30);
    EXPECT_EQ(PlayedWindow(display, data, {"--lives", "1"}).state()["width"], 9);
}

TEST_F(Playing, ADamagedSettingsFileIsKeptAndTheGameStarts) {
    data.write("settings.json", "{broken");
    EXPECT_EQ(PlayedWindow(display, data, {}).state()["state"], "ready");
    EXPECT_EQ(data.read("settings.json"), "{broken");
}

TEST_F(Playing, ABadFileStopsTheStartOnlyInATerminal) {
    const std::string file = data.write("cut.avf", "x");
    EXPECT_EQ(run(display.around({WINDOW_PROGRAM, file})).status, 1);

    // The board is hidden by the dialog that explains.
    PlayedWindow window(display, data, {"--desktop", file});
    EXPECT_EQ(window.state()["paused"], true);
    window.keys({"Escape"});
    window.await("paused", false);
}

TEST(Starting, NoDisplayIsExplained) {
    const Finished finished = run({"env", "-u", "DISPLAY", "WAYLAND_DISPLAY=none", WINDOW_PROGRAM});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::HasSubstr("no display"));
}

TEST(Starting, BadOptionsNeedNoDisplay) {
    const Finished finished = run({"env", "-u", "DISPLAY", WINDOW_PROGRAM, "--mines", "81"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr("from 1 to 80"));
}

}  // namespace
}  // namespace sweeper::test
