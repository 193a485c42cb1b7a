find_package(fmt CONFIG REQUIRED)

add_executable(compose_puzzle compose_puzzle.cpp)
target_include_directories(compose_puzzle PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(compose_puzzle PRIVATE sweeper::coach sweeper::formats sweeper::language
                                             fmt::fmt)
