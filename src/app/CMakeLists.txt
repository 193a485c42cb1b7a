find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# A static-only installation has just the -static names.
foreach(library SDL2 SDL2_image SDL2_ttf)
    set(target ${library}::${library})
    if(NOT TARGET ${target})
        string(APPEND target -static)
    endif()
    list(APPEND sdl_libraries ${target})
endforeach()

minesweeper_module(app
    SOURCES
        audio/sounds.cpp
        audio/speaker.cpp
        board/board_painter.cpp
        board/camera.cpp
        board/classic_hud.cpp
        board/effects.cpp
        board/hud.cpp
        board/marks.cpp
        board/overview.cpp
        board/panel.cpp
        board/pointer_trail.cpp
        board/stage.cpp
        board/stage_layout.cpp
        board/steering.cpp
        board/walkthrough.cpp
        devices/gamepad.cpp
        devices/input_router.cpp
        devices/key_bindings.cpp
        devices/touch.cpp
        gfx/atlas.cpp
        gfx/canvas.cpp
        gfx/curve.cpp
        gfx/draw_list.cpp
        gfx/fonts.cpp
        gfx/image_cache.cpp
        gfx/theme.cpp
        gfx/window.cpp
        screens/daily_screen.cpp
        screens/dialog.cpp
        screens/drill_screen.cpp
        screens/dropped_file.cpp
        screens/export_screen.cpp
        screens/game_coach.cpp
        screens/game_panels.cpp
        screens/game_screen.cpp
        screens/help_screen.cpp
        screens/keys_screen.cpp
        screens/learn_screen.cpp
        screens/lesson_screen.cpp
        screens/measure_texts.cpp
        screens/measures_screen.cpp
        screens/menu_screen.cpp
        screens/new_game_screen.cpp
        screens/replay_review.cpp
        screens/replay_screen.cpp
        screens/settings_screen.cpp
        screens/statistics_screen.cpp
        screens/unfinished_screen.cpp
        screens/watch_screen.cpp
        shell/app.cpp
        shell/clipboard.cpp
        shell/job.cpp
        shell/learning.cpp
        shell/screen_stack.cpp
        shell/services.cpp
        shell/session.cpp
        shell/trace.cpp
        ui/charts.cpp
        ui/containers.cpp
        ui/controls.cpp
        ui/form.cpp
        ui/input.cpp
        ui/labels.cpp
        ui/number_field.cpp
        ui/slider.cpp
        ui/table.cpp
        ui/text_field.cpp
        ui/widget.cpp
    PUBLIC sweeper::coach sweeper::options sweeper::store ${sdl_libraries} Threads::Threads
    PRIVATE sweeper::assets fmt::fmt)
minesweeper_compile_quickly(sweeper_app <SDL.h> <cmath> <deque> <future> <set> <unordered_map>)

add_executable(minesweeper WIN32 main.cpp)
target_link_libraries(minesweeper PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> sweeper::app)
minesweeper_program(minesweeper "Minesweeper")
