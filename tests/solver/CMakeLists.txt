minesweeper_test(solver SOURCES model.cpp USES sweeper::solver)
target_compile_definitions(solver_tests PRIVATE
    SAMPLE_POSITIONS="${MINESWEEPER_SAMPLES}/positions")
