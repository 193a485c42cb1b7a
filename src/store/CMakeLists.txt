find_package(SQLite3 REQUIRED)

minesweeper_module(store
    SOURCES
        archive.cpp
        catalogue.cpp
        game_record.cpp
        history.cpp
        history_rows.cpp
        journal.cpp
        kept_game.cpp
        learning.cpp
        records.cpp
        schema.cpp
        settings.cpp
        sqlite.cpp
        statistics.cpp
    PUBLIC sweeper::coach sweeper::formats
    PRIVATE SQLite::SQLite3)
