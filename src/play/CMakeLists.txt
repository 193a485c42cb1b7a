minesweeper_module(play
    SOURCES board_measures.cpp clicks.cpp mouse.cpp round.cpp
    PUBLIC sweeper::dealer)
