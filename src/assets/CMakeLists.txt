set(root "${PROJECT_SOURCE_DIR}/assets")
set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/*")

add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DOUTPUT=${embedded}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

minesweeper_module(assets SOURCES assets.cpp "${embedded}")
