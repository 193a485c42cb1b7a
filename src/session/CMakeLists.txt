find_package(fmt CONFIG REQUIRED)

minesweeper_module(session PUBLIC sweeper::language sweeper::store PRIVATE fmt::fmt)
