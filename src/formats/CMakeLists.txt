find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_module(formats
    SOURCES
        board_file.cpp
        bytes.cpp
        msreplay.cpp
        state_json.cpp
        text_board.cpp
    PUBLIC sweeper::platform nlohmann_json::nlohmann_json)
