minesweeper_test(capi USES minesweeper::minesweeper)

# A sanitized library cannot be loaded by a plain program.
if(NOT MINESWEEPER_SANITIZERS)
    add_test(NAME capi.InstalledLibraryServesACProgram
        COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
                "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed"
                "-DTOOLCHAIN=$<$<BOOL:${CMAKE_CROSSCOMPILING}>:${CMAKE_TOOLCHAIN_FILE}>"
                "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_test.cmake")
endif()
