# Run with -P: installs the library from BUILD, then builds and runs a C program against it.

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${SCRATCH}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --component library --prefix "${SCRATCH}/prefix")
run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/consumer" -B "${SCRATCH}/build"
    "-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix" "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror")
run("${CMAKE_COMMAND}" --build "${SCRATCH}/build")

foreach(program by_package by_pkg_config)
    run("${SCRATCH}/build/${program}")
    if(NOT output STREQUAL "H200001HH, 3 lives\n")
        message(FATAL_ERROR "${program} printed: ${output}")
    endif()
endforeach()
