minesweeper_module(dealer SOURCES ruling.cpp PUBLIC sweeper::engine)
