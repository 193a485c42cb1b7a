minesweeper_module(coach PUBLIC sweeper::play)
