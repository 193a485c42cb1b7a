minesweeper_module(play PUBLIC sweeper::dealer)
