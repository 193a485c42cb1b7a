minesweeper_test(app USES sweeper::app)
minesweeper_compile_quickly(app_tests <gtest/gtest.h> <SDL.h> <future>)
