# A project outside this one, which finds the installed library in both ways.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Werror)
endif()

find_package(minesweeper 0.1 CONFIG REQUIRED)
add_executable(by_package play.c)
target_link_libraries(by_package PRIVATE minesweeper::minesweeper)

if(NOT CMAKE_HOST_WIN32)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(engine REQUIRED IMPORTED_TARGET minesweeper)
    add_executable(by_pkg_config play.c)
    target_link_libraries(by_pkg_config PRIVATE PkgConfig::engine)
endif()
