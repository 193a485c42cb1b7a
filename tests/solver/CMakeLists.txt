minesweeper_test(solver SOURCES analysis_test.cpp model.cpp player_test.cpp sample_test.cpp USES sweeper::solver)
target_compile_definitions(solver_tests PRIVATE
    SAMPLE_POSITIONS="${MINESWEEPER_SAMPLES}/positions")
