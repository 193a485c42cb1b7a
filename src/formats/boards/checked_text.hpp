#pragma once

#include <string>
#include <string_view>

// Bytes as text that survives being read aloud and typed again: "MS-" and groups of Crockford's
// base 32, ending in a checksum.
namespace sweeper::formats {

std::string to_checked_text(std::string bytes);

// Whether it begins as such text does, mistyped or not.
bool is_checked_text(std::string_view typed);

// Ignores case, blanks and dashes. Throws Error for anything else that has changed.
std::string from_checked_text(std::string_view typed);

}  // namespace sweeper::formats
