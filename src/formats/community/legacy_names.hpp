#pragma once

#include <string>
#include <string_view>

// Old replays hold names in the code page of the player's computer, without saying which. Both
// functions give trimmed, valid UTF-8 for any bytes.
namespace sweeper::formats {

// GBK where that is valid and likely, else Windows-1252.
std::string decode_code_page(std::string_view bytes);

// The same, unless the bytes are valid UTF-8.
std::string decode_name(std::string_view bytes);

}  // namespace sweeper::formats
