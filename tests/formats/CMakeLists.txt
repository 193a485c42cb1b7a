minesweeper_test(formats
    SOURCES
        msreplay_test.cpp
        text_board_test.cpp
    USES sweeper::formats)
