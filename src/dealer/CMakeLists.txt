minesweeper_module(dealer
    SOURCES guesses.cpp local_search.cpp no_guess.cpp playthrough.cpp repair.cpp ruling.cpp
    PUBLIC sweeper::engine sweeper::solver)
