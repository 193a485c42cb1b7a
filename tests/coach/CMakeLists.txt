minesweeper_test(coach
    SOURCES
        checker.cpp
        daily_test.cpp
        drill_test.cpp
        hint_test.cpp
        lesson_test.cpp
        real_play_test.cpp
        review_test.cpp
    USES sweeper::coach)
