minesweeper_test(cli
    SOURCES
        autoplay_test.cpp
        coach_test.cpp
        generate_test.cpp
        history_test.cpp
        options_test.cpp
        play_test.cpp
        replay_test.cpp
        solve_test.cpp
    USES sweeper::store sweeper_foreign_files
    PROGRAMS minesweeper-cli)
target_compile_definitions(cli_tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:minesweeper-cli>")
target_compile_definitions(cli_tests PRIVATE
    SAMPLE_REPLAYS="${MINESWEEPER_SAMPLES}/replays")
