find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_test(language USES sweeper::language nlohmann_json::nlohmann_json)
target_compile_definitions(language_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}/src")
