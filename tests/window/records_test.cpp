#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include "released/release.hpp"
#include "store/history/history.hpp"
#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

using store::Outcome;

class KeepingGames : public testing::Test {
protected:
    PlayedWindow& begin(std::optional<PlayedWindow>& window) {
        window.emplace(display, data, board_option(data, {"*..*", "....", "...."}));
        window->click(1, 3);
        window->await("state", "playing");
        return *window;
    }

    static void win(PlayedWindow& window) {
        window.click(2, 1);
        window.click(3, 1);
        window.await("state", "won");
    }

    // On a busy machine the game comes back after the first frame.
    static void await_resumed(PlayedWindow& window) { window.await("state", "playing"); }

    std::vector<Outcome> history() const {
        std::vector<Outcome> outcomes;
        for (const store::GameRecord& game : store::History(data.path()).games().games) {
            outcomes.push_back(game.outcome);
        }
        return outcomes;
    }

    VirtualDisplay display;
    ScratchFolder data;
    std::optional<PlayedWindow> first;
    std::optional<PlayedWindow> second;
};

TEST_F(KeepingGames, AKilledGameComesBackPausedAndIsStoredOnce) {
    begin(first).click(1, 1);
    const json before = first->await("lives", 2);
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    kill(first->process().id(), SIGKILL);
    first->process().finish();

    PlayedWindow again(display, data, {});
    await_resumed(again);
    EXPECT_EQ(again.state()["paused"], true);
    EXPECT_EQ(again.state()["board"], before["board"]);
    EXPECT_EQ(again.state()["lives"], 2);
    EXPECT_GE(again.state()["time_ms"], before["time_ms"].get<int>() + 500);
    again.keys({"x"});
    again.await("paused", false);
    win(again);
    again.quit();
    EXPECT_EQ(history(), std::vector{Outcome::won});
}

TEST_F(KeepingGames, TwoWindowsKeepAGameEach) {
    begin(first);
    second.emplace(display, data, Arguments{});
    EXPECT_EQ(second->state()["state"], "ready");
    second->click(5, 5);
    second->await([](const json& state) { return state["state"] != "ready"; });
    const bool second_goes_on = second->state()["state"] == "playing";
    second->quit();
    first->quit();

    await_resumed(first.emplace(display, data, Arguments{}));
    second.emplace(display, data, Arguments{});
    if (second_goes_on) await_resumed(*second);
    EXPECT_EQ(first->state()["width"], 4);
    EXPECT_EQ(second->state()["width"], 9);
    EXPECT_EQ(second->state()["state"], second_goes_on ? "playing" : "ready");
}

TEST_F(KeepingGames, ARestartAbandonsTheGameUnlessItIsBroughtBack) {
    begin(first).keys({"r"});
    first->await("state", "ready");
    first->click(1, 3);
    first->await("state", "playing");
    first->keys({"r"});
    first->await("state", "ready");
    first->keys({"ctrl+z"});
    first->await("state", "playing");
    win(*first);
    first->quit();
    EXPECT_EQ(history(), (std::vector{Outcome::abandoned, Outcome::won}));
}

TEST_F(KeepingGames, AReleasedUnfinishedGameIsPlayedToItsEnd) {
    const ReleasedData folder;
    PlayedWindow window(display, folder, {});
    await_resumed(window);
    const json then = json::parse(read_released("trace.json"));
    for (const auto& [key, value] : then.items()) {
        const bool is_layout = key == "origin" || key == "tile";
        EXPECT_TRUE(is_layout ? window.state().contains(key) : window.state()[key] == value) << key;
    }
    window.keys({"x"});
    window.await("paused", false);
    window.click(9, 7);
    window.await("state", "won");
    window.quit();
    EXPECT_EQ(store::History(folder.path()).index().games.size(), 34U);
}

}  // namespace
}  // namespace sweeper::test
