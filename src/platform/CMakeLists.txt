minesweeper_module(platform SOURCES desktop.cpp files.cpp system.cpp terminal.cpp PUBLIC sweeper::text PRIVATE ${CMAKE_DL_LIBS})
