find_package(fmt CONFIG REQUIRED)

minesweeper_module(platform SOURCES desktop.cpp files.cpp system.cpp terminal.cpp PUBLIC sweeper::text PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
