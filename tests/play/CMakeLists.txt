minesweeper_test(play
    SOURCES
        assist_test.cpp
        conventions_test.cpp
        metrics_test.cpp
        playback_test.cpp
        recording_test.cpp
        round_test.cpp
        undo_test.cpp
        zini_test.cpp
    USES sweeper::play)
