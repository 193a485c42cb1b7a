find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

minesweeper_module(platform
    SOURCES
        arguments.cpp
        calendar.cpp
        code_page.cpp
        desktop.cpp
        files.cpp
        font_files.cpp
        locale.cpp
        locked_file.cpp
        standard_streams.cpp
        system.cpp
        terminal.cpp
    PUBLIC sweeper::text Threads::Threads
    PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(sweeper_platform PRIVATE Iconv::Iconv)
endif()
