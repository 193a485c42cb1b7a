minesweeper_test(coach
    SOURCES checker.cpp hint_test.cpp real_play_test.cpp review_test.cpp
    USES sweeper::coach)
