find_package(date CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)
# Not every system gives utfcpp a CMake package, and its target's name differs between versions.
find_path(MINESWEEPER_UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

minesweeper_module(base
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE date::date fmt::fmt)
target_include_directories(sweeper_base SYSTEM PRIVATE "${MINESWEEPER_UTFCPP_HEADERS}")

set(root "${PROJECT_SOURCE_DIR}/assets")
set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/*")
add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DOUTPUT=${embedded}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(sweeper_base PRIVATE "${embedded}")
