# Not among ctest's tests: `scripts/test wayland` and `scripts/test compat` run this.
add_executable(wayland_tests EXCLUDE_FROM_ALL nested_sway.cpp wayland_test.cpp)
target_link_libraries(wayland_tests PRIVATE sweeper_test_support sweeper_played_window)
minesweeper_compile_quickly(wayland_tests <gtest/gtest.h> <nlohmann/json.hpp>)
