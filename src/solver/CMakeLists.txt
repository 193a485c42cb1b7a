minesweeper_module(solver PUBLIC sweeper::engine)
