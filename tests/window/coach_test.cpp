#include <gtest/gtest.h>

#include "support/played_window.hpp"

namespace sweeper::test {
namespace {

TEST(CoachInTheWindow, AFatalMoveIsExplainedUndoneAndTheGameWon) {
    const VirtualDisplay display;
    const ScratchFolder data;
    PlayedWindow window(display, data,
                        board_option(data, {"*..*", "....", "...."}, {"--lives", "1"}));
    window.click(1, 3);
    window.keys({"h", "h", "o"});
    window.click(1, 1);
    window.await("state", "lost");
    window.keys({"y", "ctrl+z"});
    EXPECT_EQ(window.await("state", "playing")["board"], json({"HHHH", "1111", "0000"}));
    window.click(2, 1);
    window.await_board({"H1HH", "1111", "0000"});

    // Right after a restart, the same keys bring the game back and undo nothing.
    window.keys({"r"});
    window.await("state", "ready");
    window.keys({"ctrl+z"});
    EXPECT_EQ(window.await("state", "playing")["board"][0], "H1HH");
    window.click(3, 1);
    window.await("state", "won");
    EXPECT_EQ(window.quit().status, 0);
}

}  // namespace
}  // namespace sweeper::test
