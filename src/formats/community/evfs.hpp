#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Metasweeper's sets: the games of one sitting, each a whole EVF file.
namespace sweeper::formats {

// The format has no signature, so this asks whether a first game can be read.
bool begins_like_evfs(std::string_view bytes);

// Each game's EVF file, as a view of `bytes`. The game in which a set is cut short is the last, and
// has no bytes. Throws Error.
std::vector<std::optional<std::string_view>> split_evfs(std::string_view bytes);

}  // namespace sweeper::formats
