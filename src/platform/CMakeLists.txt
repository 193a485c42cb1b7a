find_package(fmt CONFIG REQUIRED)

minesweeper_module(platform PUBLIC sweeper::base PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(sweeper_platform PRIVATE Iconv::Iconv)
endif()

# Only its header: the library is loaded when a font has to be looked for.
if(NOT WIN32 AND NOT APPLE)
    find_path(MINESWEEPER_FONTCONFIG_HEADERS fontconfig/fontconfig.h REQUIRED)
    target_include_directories(sweeper_platform SYSTEM PRIVATE "${MINESWEEPER_FONTCONFIG_HEADERS}")
endif()
