minesweeper_test(play USES sweeper::play)
