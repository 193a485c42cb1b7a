find_package(fmt CONFIG REQUIRED)

minesweeper_module(platform SOURCES calendar.cpp desktop.cpp locale.cpp files.cpp locked_file.cpp system.cpp terminal.cpp PUBLIC sweeper::text PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
if(APPLE)
    target_link_libraries(sweeper_platform PRIVATE "-framework CoreFoundation")
endif()
