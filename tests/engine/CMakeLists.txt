minesweeper_test(engine)
