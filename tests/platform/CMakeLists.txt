minesweeper_test(platform)

if(NOT WIN32 AND NOT APPLE)
    find_package(DBus1 CONFIG REQUIRED)
    target_link_libraries(platform_tests PRIVATE dbus-1)
endif()
