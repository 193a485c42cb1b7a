# Language level, warnings and sanitizers for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # or make builds one static library at a time
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# The first setting spares a run of the preprocessor at each miss, and the second lets ccache keep
# what uses a precompiled header.
find_program(MINESWEEPER_CCACHE ccache)
if(MINESWEEPER_CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${MINESWEEPER_CCACHE}")
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()

# The name of fmt's shared library changes with every major version, and so from one Linux to the
# next.
if(UNIX AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_compile_definitions(FMT_HEADER_ONLY)
endif()

if(MSVC)
    set(options /W3 /permissive- /utf-8 /fp:precise /bigobj $<$<BOOL:${MINESWEEPER_WERROR}>:/WX>)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${options}>")
else()
    # Fused multiply-add would make one seed deal different boards on different processors.
    add_compile_options(-ffp-contract=off)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${MINESWEEPER_WERROR}>:-Werror>)
endif()

# GCC 12 reports an impossible overlap inside std::string when it optimises a plain concatenation.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
endif()

if(MINESWEEPER_SANITIZERS)
    add_compile_options(-fsanitize=${MINESWEEPER_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MINESWEEPER_SANITIZERS})
endif()
