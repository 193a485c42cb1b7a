#pragma once

#include <string>
#include <string_view>

namespace sweeper::text {

constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character from non-empty UTF-8. A broken byte gives replacement_character.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

bool is_utf8(std::string_view bytes);

// A text file as UTF-8 without a byte order mark. UTF-16 is recognised with or without one.
std::string decode_file(std::string_view bytes);

// Valid UTF-8 in which no character can steer a terminal or reorder the text around it.
std::string printable(std::string_view text);

// The start of the text, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace sweeper::text
