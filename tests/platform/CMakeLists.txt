minesweeper_test(platform)
