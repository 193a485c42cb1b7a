#pragma once

#include <memory>

namespace sweeper::platform {

// While this lives, std::cin, std::cout and std::cerr carry UTF-8, and a file or a pipe gets the
// bytes as they are. Only Windows needs telling. There a window program also joins the console
// that it was started from.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

private:
    struct Diversions;
    std::unique_ptr<Diversions> diversions_;
};

// False for a program that was started from the desktop of Windows or macOS.
bool has_standard_error();

}  // namespace sweeper::platform
