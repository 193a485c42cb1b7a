minesweeper_test(formats
    SOURCES
        text_board_test.cpp
    USES sweeper::formats)
