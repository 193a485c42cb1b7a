cmake_minimum_required(VERSION 3.21)
project(minesweeper VERSION 0.1.0 DESCRIPTION "Minesweeper rules engine" LANGUAGES C CXX)

option(MINESWEEPER_WINDOW "Build the SDL2 program" ON)
option(MINESWEEPER_TESTS "Build the tests" OFF)
option(MINESWEEPER_BENCHMARKS "Build the benchmarks" OFF)
option(MINESWEEPER_WERROR "Treat warnings as errors" OFF)
set(MINESWEEPER_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Compiler)
include(Modules)

# Each folder may use only those before it.
add_subdirectory(src/engine)
add_subdirectory(src/dealer)

if(MINESWEEPER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MINESWEEPER_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()
