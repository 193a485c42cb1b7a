minesweeper_test(text
    SOURCES encoding_test.cpp languages_test.cpp strings_test.cpp
    USES sweeper::assets sweeper::formats)
target_compile_definitions(text_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}/src")
