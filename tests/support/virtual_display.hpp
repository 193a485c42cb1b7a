#pragma once

#include <stdexcept>

#include "support/process.hpp"

namespace sweeper::test {

struct XDisplay {
    std::string name;

    // The command, made to run on this display. It may begin with NAME=VALUE settings.
    Arguments around(Arguments command) const {
        command.insert(command.begin(), {"env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + name});
        return command;
    }
};

// An Xvfb server on a free display number.
class VirtualDisplay : public XDisplay {
public:
    explicit VirtualDisplay(const std::string& size = "1280x800")
        : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp",
                   "-noreset"}) {
        const std::optional<std::string> number = server_.read_line();
        if (!number) throw std::runtime_error("Xvfb did not start: " + server_.finish().err);
        name = ":";
        name += *number;
    }

    // Asked politely, it removes its socket.
    ~VirtualDisplay() { server_.terminate(); }
    VirtualDisplay(const VirtualDisplay&) = delete;
    VirtualDisplay& operator=(const VirtualDisplay&) = delete;

private:
    Process server_;
};

}  // namespace sweeper::test
