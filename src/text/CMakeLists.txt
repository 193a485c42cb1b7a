find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_module(text
    SOURCES describe.cpp encoding.cpp scan.cpp strings.cpp
    PUBLIC sweeper::play
    PRIVATE sweeper::assets fmt::fmt nlohmann_json::nlohmann_json)
