minesweeper_test(window USES sweeper::store sweeper_played_window)
minesweeper_compile_quickly(window_tests <gmock/gmock.h> <nlohmann/json.hpp>)
