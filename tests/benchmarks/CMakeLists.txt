find_package(benchmark CONFIG REQUIRED)

function(minesweeper_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name}_benchmarks ${arg_SOURCES})
    target_include_directories(${name}_benchmarks PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name}_benchmarks PRIVATE benchmark::benchmark_main ${arg_USES})
endfunction()

minesweeper_benchmark(engine SOURCES engine_benchmarks.cpp USES sweeper::engine)
minesweeper_benchmark(solver SOURCES solver_benchmarks.cpp
    USES sweeper::session minesweeper::minesweeper)
target_compile_definitions(solver_benchmarks PRIVATE
    SAMPLE_POSITIONS="${MINESWEEPER_SAMPLES}/positions")
minesweeper_benchmark(dealer SOURCES dealer_benchmarks.cpp USES sweeper::dealer)
minesweeper_benchmark(graded SOURCES graded_benchmarks.cpp USES sweeper::coach)
minesweeper_benchmark(store SOURCES store_benchmarks.cpp USES sweeper::session sweeper_test_tools)
minesweeper_benchmark(replay SOURCES replay_benchmarks.cpp
    USES sweeper::store sweeper_foreign_files sweeper_test_tools)

if(MINESWEEPER_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(X11 REQUIRED)
    minesweeper_benchmark(window SOURCES window_benchmarks.cpp
        USES sweeper_test_tools sweeper::formats X11::X11 X11::Xtst)
    target_compile_definitions(window_benchmarks PRIVATE WINDOW_PROGRAM="$<TARGET_FILE:minesweeper>")
    add_executable(bare_window bare_window.cpp)
    find_package(SDL2 CONFIG REQUIRED)
    target_link_libraries(bare_window PRIVATE SDL2::SDL2)
    target_compile_definitions(window_benchmarks PRIVATE BARE_PROGRAM="$<TARGET_FILE:bare_window>")
    add_dependencies(window_benchmarks minesweeper bare_window)
    minesweeper_benchmark(records SOURCES records_benchmarks.cpp
        USES sweeper_test_tools sweeper_foreign_files sweeper::app)
    minesweeper_benchmark(large_board SOURCES large_board_benchmarks.cpp
        USES sweeper_test_tools sweeper::app)
endif()
minesweeper_benchmark(coach SOURCES coach_benchmarks.cpp USES sweeper::coach)
