# It is compiled with the released header beside it, and runs with today's library.
add_executable(released_c_program "${released_folder}/c/program.c")
target_link_libraries(released_c_program PRIVATE minesweeper::minesweeper)

minesweeper_test(released USES sweeper::session PROGRAMS minesweeper-cli released_c_program)
target_compile_definitions(released_tests PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:minesweeper-cli>"
    C_PROGRAM="$<TARGET_FILE:released_c_program>")
