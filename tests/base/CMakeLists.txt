minesweeper_test(base)
