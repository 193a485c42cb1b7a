minesweeper_test(text
    SOURCES encoding_test.cpp legacy_names_test.cpp strings_test.cpp
    USES sweeper::text)
target_compile_definitions(text_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}/src")
