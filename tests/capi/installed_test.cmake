# Run with -P: installs the library from BUILD, then builds and runs a C program against it.

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

set(prefix "${SCRATCH}/prefix")
set(options "-DCMAKE_PREFIX_PATH=${prefix}")
if(TOOLCHAIN)
    list(APPEND options "-DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN}" "-DCMAKE_FIND_ROOT_PATH=${prefix}")
endif()

# The programs go into the prefix, as Windows looks for a DLL beside them.
file(REMOVE_RECURSE "${SCRATCH}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --component library --prefix "${prefix}")
run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/consumer" -B "${SCRATCH}/build" -G Ninja
    "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${prefix}" -DCMAKE_BUILD_TYPE=Release ${options})
run("${CMAKE_COMMAND}" --build "${SCRATCH}/build")

set(programs by_package by_pkg_config)
if(CMAKE_HOST_WIN32)
    set(programs by_package)
endif()
foreach(program IN LISTS programs)
    run(${EMULATOR} "${prefix}/${program}${SUFFIX}")
    if(NOT output STREQUAL "H200001HH, 3 lives\n")
        message(FATAL_ERROR "${program} printed: ${output}")
    endif()
endforeach()
