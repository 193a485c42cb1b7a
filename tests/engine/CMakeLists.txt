minesweeper_test(engine SOURCES game_test.cpp model_test.cpp rules_test.cpp scatter_test.cpp)
