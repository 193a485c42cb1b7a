minesweeper_module(engine PUBLIC sweeper::base)
