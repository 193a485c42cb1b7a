find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

minesweeper_module(formats
    SOURCES
        avf.cpp
        board_code.cpp
        board_file.cpp
        bytes.cpp
        checked_text.cpp
        dates.cpp
        evf.cpp
        evf_writer.cpp
        imported.cpp
        json.cpp
        legacy_names.cpp
        mbf.cpp
        msreplay.cpp
        mvf.cpp
        packed_events.cpp
        plain_game.cpp
        position_file.cpp
        rawvf.cpp
        rawvf_writer.cpp
        replay_file.cpp
        replay_json.cpp
        rmv.cpp
        state_json.cpp
        text_board.cpp
    PUBLIC sweeper::platform sweeper::solver nlohmann_json::nlohmann_json
    PRIVATE fmt::fmt)
