find_package(benchmark CONFIG REQUIRED)

function(minesweeper_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name}_benchmarks ${arg_SOURCES})
    target_include_directories(${name}_benchmarks PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name}_benchmarks PRIVATE benchmark::benchmark_main ${arg_USES})
endfunction()

minesweeper_benchmark(engine SOURCES engine_benchmarks.cpp USES sweeper::engine)
minesweeper_benchmark(solver SOURCES solver_benchmarks.cpp USES sweeper::solver)
target_compile_definitions(solver_benchmarks PRIVATE
    SAMPLE_POSITIONS="${PROJECT_SOURCE_DIR}/../shared/positions")
minesweeper_benchmark(dealer SOURCES dealer_benchmarks.cpp USES sweeper::dealer)
minesweeper_benchmark(replay SOURCES replay_benchmarks.cpp
    USES sweeper_foreign_files sweeper_test_tools)
