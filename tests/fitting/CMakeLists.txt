add_executable(fit_network fit_network.cpp learner.cpp self_play.cpp)
target_include_directories(fit_network PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(fit_network PRIVATE sweeper::solver)
