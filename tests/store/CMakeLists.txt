minesweeper_test(store
    SOURCES
        settings_test.cpp
    USES sweeper::store)
