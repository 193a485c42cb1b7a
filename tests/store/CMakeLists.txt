minesweeper_test(store
    SOURCES
        learning_test.cpp
        records_test.cpp
        settings_test.cpp
        statistics_test.cpp
    USES sweeper::store
    PROGRAMS endless_writer)
target_compile_definitions(store_tests PRIVATE WRITER_PROGRAM="$<TARGET_FILE:endless_writer>")

add_executable(endless_writer endless_writer.cpp)
target_link_libraries(endless_writer PRIVATE sweeper::store sweeper_test_tools)
