minesweeper_test(dealer SOURCES brute_force.cpp checker.cpp USES sweeper::dealer)
