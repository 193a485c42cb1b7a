find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_executable(minesweeper-cli
    autoplay_command.cpp
    board_printer.cpp
    coach_text.cpp
    generate_command.cpp
    history_command.cpp
    import_command.cpp
    hint_command.cpp
    main.cpp
    play_command.cpp
    replay_command.cpp
    review_command.cpp
    solve_command.cpp
    solver_games.cpp
    terminal_game.cpp
    typed_game.cpp)
target_link_libraries(minesweeper-cli
    PRIVATE sweeper::coach sweeper::options sweeper::store fmt::fmt Threads::Threads)
minesweeper_program(minesweeper-cli "Minesweeper in the terminal")
