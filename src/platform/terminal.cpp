#include "platform/terminal.hpp"

#include "platform/system.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace sweeper::platform {

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    // _isatty would take NUL for a terminal.
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool prepare_colour() {
    const bool wanted = !environment("NO_COLOR") && environment("TERM") != "dumb";
#ifdef _WIN32
    const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return wanted && GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#else
    return wanted && is_terminal(stdout);
#endif
}

}  // namespace sweeper::platform
