minesweeper_test(cli
    SOURCES
        generate_test.cpp
        options_test.cpp
        play_test.cpp
    USES sweeper::formats
    PROGRAMS minesweeper-cli)
target_compile_definitions(cli_tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:minesweeper-cli>")
