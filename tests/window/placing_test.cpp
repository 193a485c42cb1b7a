#include <gtest/gtest.h>

#include <sstream>

#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

// The numbers after a label in a tool's report.
std::vector<int> numbers_after(const std::string& report, const std::string& label) {
    std::string rest = report.substr(report.find(label)).substr(label.size());
    std::erase(rest, ',');
    std::istringstream words(rest);
    std::vector<int> numbers;
    for (int number = 0; words >> number;) numbers.push_back(number);
    return numbers;
}

// A laptop's screen, with a window manager that draws frames.
class SmallScreen : public testing::Test {
protected:
    static constexpr int width = 1366;
    static constexpr int height = 768;

    // Openbox first complains of a menu that Debian leaves out.
    void SetUp() override {
        for (auto line = manager.read_line(); line != "ready"; line = manager.read_line())
            ASSERT_TRUE(line) << "openbox did not start";
    }

    void expect_all_on_screen(const PlayedWindow& window) const {
        const std::string inside = run(display.around({"xwininfo", "-id", window.id()})).out;
        const auto value = [&](const char* label) { return numbers_after(inside, label).at(0); };
        const std::vector<int> frame = numbers_after(
            run(display.around({"xprop", "-id", window.id(), "_NET_FRAME_EXTENTS"})).out, "=");
        const int left = value("Absolute upper-left X:");
        const int top = value("Absolute upper-left Y:");
        EXPECT_GT(frame.at(2), 0) << "it has no title bar";
        EXPECT_GE(left - frame.at(0), 0);
        EXPECT_GE(top - frame.at(2), 0);
        EXPECT_LE(left + value("Width:") + frame.at(1), width);
        EXPECT_LE(top + value("Height:") + frame.at(3), height);
        EXPECT_GT(value("Height:"), height * 3 / 4);
    }

    VirtualDisplay display{std::to_string(width) + 'x' + std::to_string(height)};
    ScratchFolder data;
    Process manager{
        display.around({"openbox", "--sm-disable", "--startup", "echo ready"}),
        {},
        {{"XDG_CONFIG_HOME", data.path().string()}, {"XDG_CACHE_HOME", data.path().string()}}};
};

TEST_F(SmallScreen, HoldsTheFirstWindowWithItsFrame) {
    expect_all_on_screen(PlayedWindow(display, data, {}));
}

TEST_F(SmallScreen, HoldsAWindowRememberedFromALargerOne) {
    data.write("settings.json", R"({"version": 1, "window_width": 2400, "window_height": 1300})");
    const PlayedWindow window(display, data, {});
    expect_all_on_screen(window);
    EXPECT_GT(
        numbers_after(run(display.around({"xwininfo", "-id", window.id()})).out, "Width:").at(0),
        1300);
}

TEST_F(SmallScreen, ComesBackWhereItWasLeftWithItsCellSize) {
    const auto corner_of = [&](const PlayedWindow& window) {
        const std::string inside = run(display.around({"xwininfo", "-id", window.id()})).out;
        return std::pair(numbers_after(inside, "Absolute upper-left X:").at(0),
                         numbers_after(inside, "Absolute upper-left Y:").at(0));
    };
    std::pair<int, int> left_at;
    for (int start = 0; start < 3; ++start) {
        PlayedWindow window(display, data, {"--cell-size", "20"});
        EXPECT_EQ(window.state()["tile"], 20);
        if (start == 0) {
            window.xdotool({"windowmove", "--sync", "%w", "90", "70"});
            left_at = corner_of(window);
        }
        EXPECT_EQ(corner_of(window), left_at);
        window.keys({"3"});
        EXPECT_EQ(window.await("width", 30)["tile"], 20);
        window.quit();
    }
}

}  // namespace
}  // namespace sweeper::test
