add_library(sweeper_test_tools STATIC drawn_boards.cpp process.cpp scratch_folder.cpp)
target_include_directories(sweeper_test_tools PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(sweeper_test_tools PUBLIC sweeper::engine)

add_library(sweeper_foreign_files STATIC foreign_files.cpp model_game.cpp)
target_include_directories(sweeper_foreign_files PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(sweeper_foreign_files PUBLIC sweeper::formats)
