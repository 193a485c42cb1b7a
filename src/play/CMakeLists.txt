minesweeper_module(play
    SOURCES
        board_measures.cpp
        clicks.cpp
        metrics.cpp
        mouse.cpp
        playback.cpp
        ranking.cpp
        recording.cpp
        round.cpp
        zini.cpp
    PUBLIC sweeper::dealer)
