minesweeper_test(store
    SOURCES
        learning_test.cpp
        records_test.cpp
        settings_test.cpp
        statistics_test.cpp
    USES sweeper::store)
