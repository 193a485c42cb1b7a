minesweeper_test(cli USES sweeper::session sweeper_foreign_files PROGRAMS minesweeper-cli)
target_compile_definitions(cli_tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:minesweeper-cli>")
target_compile_definitions(cli_tests PRIVATE
    SAMPLE_REPLAYS="${MINESWEEPER_SAMPLES}/replays")
