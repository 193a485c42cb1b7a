find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_module(formats
    PUBLIC sweeper::platform sweeper::play nlohmann_json::nlohmann_json
    PRIVATE fmt::fmt)
