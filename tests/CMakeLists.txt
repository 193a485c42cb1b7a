find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

add_library(sweeper_test_support INTERFACE)
target_link_libraries(sweeper_test_support INTERFACE
    sweeper_test_tools GTest::gtest_main GTest::gmock rapidcheck)

add_subdirectory(engine)
add_subdirectory(solver)
add_subdirectory(dealer)
add_subdirectory(play)
add_subdirectory(text)
add_subdirectory(platform)
add_subdirectory(formats)
add_subdirectory(cli)
