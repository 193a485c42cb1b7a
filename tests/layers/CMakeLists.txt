add_test(NAME layers.TheCheckNamesEachIncludeThatIsNotAllowed
    COMMAND "${CMAKE_COMMAND}" "-DCHECK=${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake"
            "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/src"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/check_test.cmake")
