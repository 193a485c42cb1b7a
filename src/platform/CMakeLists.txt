minesweeper_module(platform SOURCES files.cpp system.cpp terminal.cpp PUBLIC sweeper::text)
