minesweeper_test(capi USES minesweeper::minesweeper sweeper_foreign_files)

# A sanitized library cannot be loaded by a plain program.
if(NOT MINESWEEPER_SANITIZERS)
    add_test(NAME capi.InstalledLibraryServesACProgram
        COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
                "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed"
                "-DTOOLCHAIN=$<$<BOOL:${CMAKE_CROSSCOMPILING}>:${CMAKE_TOOLCHAIN_FILE}>"
                "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_test.cmake")
endif()

if(NOT MINESWEEPER_SANITIZERS AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
    find_program(MINESWEEPER_PYTHON python3 REQUIRED)
    add_test(NAME capi.PythonExampleWinsWhatAutoplayWins
        COMMAND "${CMAKE_COMMAND}" "-DPYTHON=${MINESWEEPER_PYTHON}"
                "-DEXAMPLE=${PROJECT_SOURCE_DIR}/examples/duel.py"
                "-DLIBRARY=$<TARGET_FILE:minesweeper_library>" "-DCLI=$<TARGET_FILE:minesweeper-cli>"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/example_test.cmake")
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        add_test(NAME capi.LibraryLinksToNoIo
            COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARY=$<TARGET_FILE:minesweeper_library>"
                    -P "${CMAKE_CURRENT_SOURCE_DIR}/no_io_test.cmake")
    endif()
endif()
