minesweeper_module(engine SOURCES game.cpp layout.cpp rules.cpp scatter.cpp)
