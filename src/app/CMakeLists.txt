find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

# A static-only installation has just the -static names.
foreach(library SDL2 SDL2_image SDL2_ttf)
    set(target ${library}::${library})
    if(NOT TARGET ${target})
        string(APPEND target -static)
    endif()
    list(APPEND sdl_libraries ${target})
endforeach()

minesweeper_module(app
    PUBLIC sweeper::options sweeper::session ${sdl_libraries}
    PRIVATE fmt::fmt)
minesweeper_compile_quickly(sweeper_app <SDL.h> <cmath> <deque> <future> <set> <unordered_map>)

# The systems' own headers define ordinary words.
set_source_files_properties(gfx/system_handle.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(minesweeper WIN32 main.cpp)
target_link_libraries(minesweeper PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> sweeper::app)
minesweeper_program(minesweeper "Minesweeper")
