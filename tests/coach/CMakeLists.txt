minesweeper_test(coach
    SOURCES checker.cpp real_play_test.cpp
    USES sweeper::coach)
