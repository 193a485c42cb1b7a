add_library(sweeper_test_support STATIC drawn_boards.cpp)
target_include_directories(sweeper_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(sweeper_test_support PUBLIC sweeper::engine GTest::gtest_main rapidcheck)
