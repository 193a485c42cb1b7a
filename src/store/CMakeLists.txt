find_package(SQLite3 REQUIRED)

minesweeper_module(store PUBLIC sweeper::coach sweeper::formats PRIVATE SQLite::SQLite3)
