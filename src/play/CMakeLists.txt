minesweeper_module(play
    SOURCES
        assist.cpp
        board_measures.cpp
        clicks.cpp
        metrics.cpp
        mouse.cpp
        playback.cpp
        press_filter.cpp
        ranking.cpp
        recording.cpp
        round.cpp
        undo.cpp
        zini.cpp
    PUBLIC sweeper::dealer)
