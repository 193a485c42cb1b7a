#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "platform/files.hpp"

namespace sweeper::platform {

struct FileRequest {
    enum class Kind : std::uint8_t { open_file, open_files, open_folder, save };

    Kind kind = Kind::open_file;
    std::string title;
    std::string name;  // to suggest for saving
    std::string filter_name;
    std::vector<std::string> extensions;  // without their dots; none for any file
    std::uintptr_t parent = 0;            // an HWND or an X11 window, if there is one
};

// Empty if the player chose nothing, and absent where the desktop has no dialog.
using ChosenFiles = std::optional<std::vector<Path>>;

// Shows the system's dialog and waits for it, so it is for a worker. Cancelling closes the dialog.
ChosenFiles ask_for_files(const FileRequest& request, const Progress& progress);

}  // namespace sweeper::platform
