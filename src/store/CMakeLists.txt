find_package(SQLite3 REQUIRED)

if(NOT TARGET SQLite3::SQLite3)  # its name since CMake 4.3
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

minesweeper_module(store PUBLIC sweeper::coach sweeper::formats PRIVATE SQLite3::SQLite3)
