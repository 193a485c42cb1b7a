find_package(CLI11 CONFIG REQUIRED)

minesweeper_module(options PUBLIC sweeper::language sweeper::store PRIVATE CLI11::CLI11)
target_compile_definitions(sweeper_options PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
