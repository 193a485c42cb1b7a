minesweeper_test(play
    SOURCES
        conventions_test.cpp
        metrics_test.cpp
        recording_test.cpp
        round_test.cpp
    USES sweeper::play)
