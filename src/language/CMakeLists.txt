find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_module(language PUBLIC sweeper::base PRIVATE nlohmann_json::nlohmann_json)
