minesweeper_test(app
    SOURCES
        coach_test.cpp
        devices_test.cpp
        drawing_test.cpp
        every_screen_test.cpp
        learn_test.cpp
        monkey_test.cpp
        records_test.cpp
        screens_test.cpp
        themes_test.cpp
        viewer_test.cpp
    USES sweeper::app)
minesweeper_compile_quickly(app_tests <gtest/gtest.h> <SDL.h> <future>)
