#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sweeper::app {

// The small pictures of buttons and cards. Each is white, and takes the colour that it is drawn in.
enum class Icon : std::uint8_t {
    again,
    back,
    badge,
    bolt,
    calendar,
    code,
    compass,
    copy,
    endless,
    forward,
    full_screen,
    help,
    hexagon,
    idea,
    learn,
    lock,
    measures,
    mine,
    notes,
    odds,
    pause,
    play,
    quit,
    records,
    replay,
    ring,
    search,
    settings,
    solver,
    star,
    tick,
    trophy,
    undo,
    whole_board,
    wipe,
};

// Their files in assets/icons, in the order of the enumerators.
constexpr std::array<std::string_view, 35> icon_names{
    "again",  "back",    "badge",    "bolt",        "calendar", "code",        "compass",
    "copy",   "endless", "forward",  "full-screen", "help",     "hexagon",     "idea",
    "learn",  "lock",    "measures", "mine",        "notes",    "odds",        "pause",
    "play",   "quit",    "records",  "replay",      "ring",     "search",      "settings",
    "solver", "star",    "tick",     "trophy",      "undo",     "whole-board", "wipe"};

}  // namespace sweeper::app
