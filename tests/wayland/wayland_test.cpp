#include <gtest/gtest.h>

#include "support/eventually.hpp"
#include "wayland/nested_sway.hpp"

namespace sweeper::test {
namespace {

const Rows corner_mines{"*..*", "....", "...."};

class OnWayland : public testing::TestWithParam<WaylandScreen> {
protected:
    NestedSway sway{GetParam()};
    ScratchFolder data;
};

TEST_P(OnWayland, AGameIsWonByMouseAndAnotherLostByKeyboard) {
    PlayedWindow window = sway.open(data, board_option(data, corner_mines, {"--lives", "1"}));
    window.click(1, 3);
    window.await_board({"HHHH", "1111", "0000"});
    window.click(1, 1, 3);
    window.await("mines_left", 1);
    window.click(2, 2, 2);
    EXPECT_EQ(window.await("state", "won")["board"], json({"F11F", "1111", "0000"}));
    window.keys({"r"});
    window.await("state", "ready");
    window.keys({"Down", "Down", "space", "Up", "Up", "Left", "space"});
    window.await("state", "lost");
    const Finished finished = window.quit();
    EXPECT_EQ(finished.status, 0) << finished.err;
}

// Every screen here has room for the usual width, in the desktop's scaled units.
TEST_P(OnWayland, TheWindowFollowsTheDesktopsScaleAndFitsTheScreen) {
    const PlayedWindow window = sway.open(data, {});
    const json shown = sway.window();
    EXPECT_EQ(shown["window_rect"]["width"], 1180);
    const double title_bar = shown["deco_rect"]["height"];
    EXPECT_GE(shown["rect"]["y"].get<double>() - title_bar, 0);
    EXPECT_LE(shown["rect"]["y"].get<double>() + shown["rect"]["height"].get<double>(),
              GetParam().height / GetParam().scale);
}

TEST_P(OnWayland, AMoveReachesTheScreen) {
    PlayedWindow window = sway.open(data, board_option(data, corner_mines));
    const json shown = sway.window();
    const auto pixel = [&](const char* name, int axis, double cells) {
        const double at = shown["rect"][name].get<double>() +
                          shown["window_rect"][name].get<double>() +
                          window.state()["origin"][axis].get<double>() +
                          cells * window.state()["tile"].get<double>();
        return static_cast<std::size_t>(at * GetParam().scale);
    };
    const auto last_cell_looks_like_the_first = [&] {
        const std::string screen = sway.screenshot();
        const auto colour = [&](double x, double y) {
            return screen.substr(3 * (pixel("y", 1, y) * GetParam().width + pixel("x", 0, x)), 3);
        };
        return colour(0.5, 0.5) == colour(3.5, 2.5);
    };
    EXPECT_TRUE(last_cell_looks_like_the_first());
    window.click(1, 3);
    window.await("state", "playing");
    EXPECT_TRUE(eventually([&] { return !last_cell_looks_like_the_first(); }));
}

TEST_P(OnWayland, TheWheelScrollsAndZoomsAndTheBoardFollowsAResize) {
    PlayedWindow window = sway.open(data, {"--size", "300x300", "--mines", "9"});
    const json start = window.state();
    window.click(10, 10, 5);
    window.await([&](const json& state) { return state["origin"][1] < start["origin"][1]; });
    window.click_holding("shift", 10, 10, 5);
    window.await([&](const json& state) { return state["origin"][0] < start["origin"][0]; });
    EXPECT_EQ(window.state()["tile"], start["tile"]);
    window.click_holding("ctrl", 10, 10, 4);
    window.await([&](const json& state) { return state["tile"] > start["tile"]; });

    window.keys({"z"});
    const json whole =
        window.await([&](const json& state) { return state["tile"] < start["tile"]; });
    sway.command("resize set 700 500");
    window.await([&](const json& state) { return state["tile"] < whole["tile"]; });
}

INSTANTIATE_TEST_SUITE_P(Screens, OnWayland,
                         testing::Values(WaylandScreen{1366, 768, 1},
                                         WaylandScreen{1920, 1200, 1.5},
                                         WaylandScreen{2560, 1600, 2}),
                         [](const auto& screen) {
                             return "At" +
                                    std::to_string(static_cast<int>(screen.param.scale * 100));
                         });

}  // namespace
}  // namespace sweeper::test
