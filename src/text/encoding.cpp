#include "text/encoding.hpp"

namespace sweeper::text {
namespace {

constexpr bool is_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

constexpr bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string utf8;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
        }
        append_character(utf8, is_surrogate(character) ? replacement_character : character);
    }
    return utf8;
}

}  // namespace

char32_t take_character(std::string_view& utf8) {
    const auto lead = static_cast<unsigned char>(utf8.front());
    utf8.remove_prefix(1);
    if (lead < 0x80) return lead;

    const std::size_t trailing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || utf8.size() < trailing) return replacement_character;
    char32_t character = lead & (0x3F >> trailing);
    for (std::size_t i = 0; i < trailing; ++i) {
        const auto byte = static_cast<unsigned char>(utf8[i]);
        if (byte >> 6 != 2) return replacement_character;
        character = character << 6 | (byte & 0x3F);
    }
    const char32_t lowest = trailing == 3 ? 0x10000 : trailing == 2 ? 0x800 : 0x80;
    if (character < lowest || character > 0x10FFFF || is_surrogate(character)) {
        return replacement_character;
    }
    utf8.remove_prefix(trailing);
    return character;
}

void append_character(std::string& utf8, char32_t character) {
    if (character < 0x80) {
        utf8 += static_cast<char>(character);
        return;
    }
    int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    utf8 += static_cast<char>(0xFF80 >> trailing | character >> 6 * trailing);
    while (trailing-- > 0) utf8 += static_cast<char>(0x80 | (character >> 6 * trailing & 0x3F));
}

std::string decode_file(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    // Every text format here begins with ASCII, which unmarked UTF-16 pairs with a zero byte.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[0] == '\0');
    }
    return std::string(bytes);
}

std::string printable(std::string_view utf8) {
    std::string safe;
    while (!utf8.empty()) {
        const char32_t character = take_character(utf8);
        append_character(safe, is_control(character) ? replacement_character : character);
    }
    return safe;
}

std::string excerpt(std::string_view utf8) {
    constexpr int longest = 40;
    std::string start;
    for (int i = 0; i < longest && !utf8.empty(); ++i) {
        append_character(start, take_character(utf8));
    }
    return utf8.empty() ? start : start + "…";
}

}  // namespace sweeper::text
