minesweeper_test(coach SOURCES proof/checker.cpp USES sweeper::coach sweeper::language)
