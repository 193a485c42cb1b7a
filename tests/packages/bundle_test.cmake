# Run with -P after the zig build: installs the app bundle, and reads it as a Mac's packaging will.
cmake_minimum_required(VERSION 3.21)
include(BundleUtilities)

get_filename_component(build "${CMAKE_CURRENT_LIST_DIR}/../../build/zig" ABSOLUTE)
file(REMOVE_RECURSE "${build}/installed")
execute_process(
    COMMAND "${CMAKE_COMMAND}" --install "${build}" --component programs --prefix "${build}/installed"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

get_bundle_main_executable("${build}/installed/Minesweeper.app" program)
if(NOT program MATCHES "^/.*/Contents/MacOS/minesweeper$")
    message(FATAL_ERROR "${program}")
endif()
