#include "platform/desktop.hpp"

#include "platform/system.hpp"

namespace sweeper::platform {

bool may_have_gamepad() {
#ifdef __linux__
    return is_present("/dev/input/js0") || is_present("/dev/input/js1");
#else
    return true;
#endif
}

bool may_have_gpu() {
#if !defined(_WIN32) && !defined(__APPLE__)
    // A display on another machine cannot use this one's GPU.
    if (!environment("DISPLAY").value_or(":").starts_with(':')) return false;
    return is_present("/dev/dri/renderD128") || is_present("/dev/nvidia0") ||
           is_present("/dev/dxg");
#else
    return true;
#endif
}

}  // namespace sweeper::platform
