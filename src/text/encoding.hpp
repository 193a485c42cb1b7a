#pragma once

#include <string>
#include <string_view>

namespace sweeper::text {

constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character from non-empty UTF-8. A broken byte gives replacement_character.
char32_t take_character(std::string_view& utf8);

void append_character(std::string& utf8, char32_t character);

// A text file as UTF-8 without a byte order mark. UTF-16 is recognised with or without one.
std::string decode_file(std::string_view bytes);

// Valid UTF-8 in which no character can steer a terminal or reorder the text around it.
std::string printable(std::string_view utf8);

// The start of the text, short enough to quote in a message.
std::string excerpt(std::string_view utf8);

}  // namespace sweeper::text
