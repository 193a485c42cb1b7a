find_package(CLI11 CONFIG REQUIRED)

minesweeper_module(options
    SOURCES command_line.cpp game_options.cpp values.cpp
    PUBLIC sweeper::formats
    PRIVATE CLI11::CLI11)
target_compile_definitions(sweeper_options PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
