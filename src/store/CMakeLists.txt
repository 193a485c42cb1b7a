minesweeper_module(store
    SOURCES
        settings.cpp
    PUBLIC sweeper::formats)
