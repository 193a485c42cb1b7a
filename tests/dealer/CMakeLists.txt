minesweeper_test(dealer SOURCES brute_force.cpp checker.cpp grade_model.cpp USES sweeper::dealer)
