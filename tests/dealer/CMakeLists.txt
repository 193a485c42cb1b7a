find_package(Threads REQUIRED)

minesweeper_test(dealer
    SOURCES brute_force.cpp checker.cpp guesses_test.cpp no_guess_test.cpp ruling_test.cpp
    USES sweeper::dealer Threads::Threads)
