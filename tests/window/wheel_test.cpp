#include <gtest/gtest.h>

#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

constexpr int wheel_up = 4;
constexpr int wheel_down = 5;

class RealWheel : public testing::Test {
protected:
    static json next_view(PlayedWindow& window) {
        const json before = window.state();
        return window.await([&](const json& state) { return state["origin"] != before["origin"]; });
    }

    VirtualDisplay display;
    ScratchFolder data;
};

TEST_F(RealWheel, ScrollsALargeBoardSidewaysWithShiftAndZoomsWithCtrl) {
    PlayedWindow window(display, data, {"--size", "300x300", "--mines", "9"});
    const json start = window.state();
    window.click(10, 10, wheel_down);
    const json down = next_view(window);
    EXPECT_EQ(down["origin"][0], start["origin"][0]);
    EXPECT_LT(down["origin"][1], start["origin"][1]);

    window.click_holding("shift", 10, 10, wheel_down);
    const json right = next_view(window);
    EXPECT_LT(right["origin"][0], down["origin"][0]);
    EXPECT_EQ(right["origin"][1], down["origin"][1]);
    EXPECT_EQ(right["tile"], start["tile"]);

    window.click_holding("ctrl", 10, 10, wheel_up);
    EXPECT_GT(next_view(window)["tile"], start["tile"]);
    window.keys({"r"});
    EXPECT_EQ(next_view(window), start);
}

TEST_F(RealWheel, LeavesABoardThatFitsAlone) {
    PlayedWindow window(display, data, {"--preset", "expert"});
    const json start = window.state();
    window.click(5, 5, wheel_up);
    window.click_holding("shift", 5, 5, wheel_up);
    window.click(5, 5, 3);
    const json after = window.await("mines_left", 98);
    EXPECT_EQ(after["origin"], start["origin"]);
    EXPECT_EQ(after["tile"], start["tile"]);
}

}  // namespace
}  // namespace sweeper::test
