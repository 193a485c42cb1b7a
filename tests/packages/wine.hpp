#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "cli/run_cli.hpp"
#include "support/played_window.hpp"

namespace sweeper::test {

// For tests inside scripts/with-wine.
class UnderWine : public testing::Test {
protected:
    using Path = std::filesystem::path;

    static std::string variable(const char* name) {
        const char* value = std::getenv(name);
        if (value == nullptr) throw std::runtime_error("run this through scripts/with-wine");
        return value;
    }

    static std::string windows_path(const Path& path) {
        std::string name = "Z:" + path.string();
        std::replace(name.begin(), name.end(), '/', '\\');
        return name;
    }

    static Finished wine(Arguments command, const std::string& input = "") {
        command.insert(command.begin(), "wine");
        return run(command, input);
    }

    Path drive_c = Path(variable("WINEPREFIX")) / "drive_c";
    XDisplay display{variable("DISPLAY")};
    ScratchFolder programs;
    ScratchFolder data;
};

}  // namespace sweeper::test
