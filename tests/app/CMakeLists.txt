minesweeper_test(app USES sweeper::app sweeper_foreign_files)
minesweeper_compile_quickly(app_tests <gtest/gtest.h> <SDL.h> <future>)
