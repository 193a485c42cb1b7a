#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sweeper::platform {

using Path = std::filesystem::path;

// Narrow strings are UTF-8 everywhere in the project, which Windows does not assume.
Path to_path(std::string_view utf8);
std::string to_utf8(const Path& path);

bool is_present(const Path& path);

// Where a symbolic link leads, whether anything is there or not. Any other path stays as it is.
Path link_target(Path path);

// The first of STEM.EXT, STEM_2.EXT... that is free. The extension has its dot.
Path free_name(const Path& folder, const std::string& stem, std::string_view extension);

// The first of NAME.damaged-1, NAME.damaged-2... that is free.
Path name_to_set_aside(const Path& path);
// Those that are there, the latest first.
std::vector<Path> files_set_aside(const Path& path);

// These throw Error, naming the file and the cause.

// Refuses a file of more than `limit_mib` mebibytes without reading the rest of it.
std::string read_file(const Path& path, int limit_mib);

// Leaves the old content or the new, whatever happens. Makes the folder if it is missing.
// A symbolic link stays one, and a file keeps its permissions. A pipe or a device is written into.
void write_atomically(const Path& path, std::string_view content);

// Renames a damaged file to a name that is free, and returns that name.
Path set_aside(const Path& path);

}  // namespace sweeper::platform
