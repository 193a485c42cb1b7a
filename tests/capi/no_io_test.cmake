# Run with -P: the library may not so much as link to a function that does I/O.
execute_process(COMMAND "${NM}" --dynamic --undefined-only "${LIBRARY}"
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " memcpy")
    message(FATAL_ERROR "nm listed no symbols:\n${symbols}")
endif()
if(symbols MATCHES " (f?open(64)?|f?read|f?write|dlopen|socket|getenv|_ZSt4c(out|err))[@\n]|filebuf|filesystem")
    message(FATAL_ERROR "the library uses ${CMAKE_MATCH_0}")
endif()
