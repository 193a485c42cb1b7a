# One static library per folder of src/, and one test program per folder of tests/.

# The stamp is older than any source that has not been checked.
file(GLOB_RECURSE layered_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.[ch]pp")
add_custom_command(OUTPUT layers.stamp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}/src"
            -P "${CMAKE_CURRENT_LIST_DIR}/CheckLayers.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch layers.stamp
    DEPENDS ${layered_files} "${CMAKE_CURRENT_LIST_DIR}/Layers.cmake"
    COMMENT "Checking what each folder includes"
    VERBATIM)
add_custom_target(layers ALL DEPENDS layers.stamp)

# Of every source in the current folder and below it, but for a program's main.cpp.
function(minesweeper_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(sweeper_${name} STATIC ${sources})
    add_dependencies(sweeper_${name} layers)
    add_library(sweeper::${name} ALIAS sweeper_${name})
    target_include_directories(sweeper_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(sweeper_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# For targets with many files and no hot loops: a debug build skips the optimiser, and reads the
# large headers, named after the target, once.
function(minesweeper_compile_quickly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O0>)
    endif()
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <filesystem> <functional> <map> <memory> <optional> <string> <vector> ${ARGN})
    endif()
endfunction()

# Of every *_test.cpp in the current folder and below it, and any other SOURCES.
function(minesweeper_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PROGRAMS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${name}_tests ${sources} ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE sweeper_test_support ${arg_USES})
    minesweeper_describe(${name}_tests "Tests")  # for the manifest's UTF-8
    if(NOT MSVC)
        target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(arg_PROGRAMS)
        add_dependencies(${name}_tests ${arg_PROGRAMS})
    endif()
    gtest_discover_tests(${name}_tests
        TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES TIMEOUT 300)
endfunction()
