minesweeper_module(dealer PUBLIC sweeper::solver)
