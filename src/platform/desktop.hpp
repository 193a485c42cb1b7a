#pragma once

#include <string_view>

namespace sweeper::platform {

// What the keyboard calls the key that shortcuts are made with.
#ifdef __APPLE__
constexpr std::string_view command_key = "Cmd";
#else
constexpr std::string_view command_key = "Ctrl";
#endif

// Whether the system keeps the program from its events while the window's edge is dragged.
#if defined(_WIN32) || defined(__APPLE__)
constexpr bool resizing_holds_events = true;
#else
constexpr bool resizing_holds_events = false;
#endif

// A cheap guess, made without loading a graphics driver: that load is most of the start-up time,
// and is wasted where OpenGL turns out to be emulated.
bool may_have_gpu();

bool may_have_gamepad();

}  // namespace sweeper::platform
