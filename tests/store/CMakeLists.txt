minesweeper_test(store USES sweeper::store)
