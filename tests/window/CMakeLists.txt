minesweeper_test(window
    SOURCES coach_test.cpp game_test.cpp records_test.cpp
    USES sweeper::store sweeper_played_window)
minesweeper_compile_quickly(window_tests <gmock/gmock.h> <nlohmann/json.hpp>)
