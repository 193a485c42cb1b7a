minesweeper_test(engine SOURCES game_test.cpp)
