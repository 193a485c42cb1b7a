minesweeper_test(session SOURCES ../solver/model.cpp USES sweeper::session PROGRAMS endless_writer)
target_compile_definitions(session_tests PRIVATE WRITER_PROGRAM="$<TARGET_FILE:endless_writer>"
    SAMPLE_POSITIONS="${MINESWEEPER_SAMPLES}/positions")

add_executable(endless_writer records/endless_writer.cpp)
target_link_libraries(endless_writer PRIVATE sweeper::session sweeper_test_tools)
