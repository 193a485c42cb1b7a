minesweeper_test(store
    SOURCES
        records_test.cpp
        settings_test.cpp
        statistics_test.cpp
    USES sweeper::store)
