#pragma once

#include <string>
#include <vector>

namespace sweeper::platform {

// The arguments after the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

// The shells of Windows leave * and ? to the program, so there a path with one in its last part
// becomes the paths that match, in order. Any other path, or one that matches nothing, stays.
std::vector<std::string> expand_wildcards(const std::string& path);

}  // namespace sweeper::platform
