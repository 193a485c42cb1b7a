minesweeper_test(formats USES sweeper::language sweeper::store sweeper_foreign_files)
