# Run with -P: the Python example's solver has to win the very games that autoplay wins.
execute_process(COMMAND "${PYTHON}" "${EXAMPLE}" 150 7 "${LIBRARY}"
    OUTPUT_VARIABLE duel COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CLI}" autoplay --preset intermediate --first-click safe --games 150 --seed 7
    OUTPUT_VARIABLE autoplay ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
string(JSON wins GET "${autoplay}" wins)
if(NOT duel MATCHES "^safest_cell: ([0-9]+) of 150\nsolver: ${wins} of 150\n$"
   OR CMAKE_MATCH_1 LESS 75)
    message(FATAL_ERROR "autoplay won ${wins}, and the example printed:\n${duel}")
endif()
