minesweeper_test(window
    SOURCES
        coach_test.cpp
        game_test.cpp
        played_window.cpp
        records_test.cpp
    USES sweeper::store
    PROGRAMS minesweeper)
target_compile_definitions(window_tests PRIVATE WINDOW_PROGRAM="$<TARGET_FILE:minesweeper>")
minesweeper_compile_quickly(window_tests <gmock/gmock.h> <nlohmann/json.hpp>)
