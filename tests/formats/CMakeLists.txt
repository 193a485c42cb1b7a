minesweeper_test(formats
    SOURCES
        board_code_test.cpp
        legacy_names_test.cpp
        msreplay_test.cpp
        position_file_test.cpp
        replay_readers_test.cpp
        replay_writers_test.cpp
        text_board_test.cpp
    USES sweeper::formats sweeper_foreign_files)
