find_package(fmt CONFIG REQUIRED)

add_subdirectory(options)

file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp terminal/*.cpp)
add_executable(minesweeper-cli main.cpp ${sources})
target_link_libraries(minesweeper-cli PRIVATE sweeper::options sweeper::session fmt::fmt)
minesweeper_program(minesweeper-cli "Minesweeper in the terminal")
