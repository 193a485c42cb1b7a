add_library(sweeper_test_tools STATIC any_grid.cpp drawn_boards.cpp process.cpp scratch_folder.cpp
    child_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
target_include_directories(sweeper_test_tools PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(sweeper_test_tools PUBLIC sweeper::engine sweeper::platform)

add_library(sweeper_foreign_files STATIC foreign_files.cpp model_game.cpp)
target_include_directories(sweeper_foreign_files PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(sweeper_foreign_files PUBLIC sweeper::formats)

if(MINESWEEPER_WINDOW AND UNIX AND NOT APPLE)
    find_package(nlohmann_json CONFIG REQUIRED)
    add_library(sweeper_played_window STATIC played_window.cpp)
    add_dependencies(sweeper_played_window minesweeper)
    target_link_libraries(sweeper_played_window
        PUBLIC sweeper_test_tools nlohmann_json::nlohmann_json)
    target_compile_definitions(sweeper_played_window
        PUBLIC WINDOW_PROGRAM="$<TARGET_FILE:minesweeper>")
endif()
