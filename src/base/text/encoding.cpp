#include "base/text/encoding.hpp"

#include <utf8.h>

#include <bit>
#include <cstring>
#include <iterator>

namespace sweeper::text {
namespace {

constexpr bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

// utfcpp would throw at a surrogate that has lost its other half, and the text has to go on.
void replace_lone_surrogates(std::u16string& units) {
    const auto is_lead = [&](std::size_t at) { return (units[at] & 0xFC00) == 0xD800; };
    const auto is_trail = [&](std::size_t at) { return (units[at] & 0xFC00) == 0xDC00; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (is_lead(at) && is_trail(at + 1)) {
            ++at;
        } else if (is_lead(at) || is_trail(at)) {
            units[at] = replacement_character;
        }
    }
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (order != std::endian::native) {
        for (char16_t& unit : units) unit = std::rotl(static_cast<std::uint16_t>(unit), 8);
    }
    replace_lone_surrogates(units);
    std::string converted;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(converted));
    return converted;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    // Checking four bytes for each ASCII one would slow every reader of text by a third.
    const std::size_t longest = static_cast<unsigned char>(text.front()) < 0x80 ? 1 : 4;
    const std::string_view front = text.substr(0, longest);
    auto next = front.begin();
    if (utf8::find_invalid(next, front.end()) == next) {
        text.remove_prefix(1);
        return replacement_character;
    }
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - front.begin()));
    return character;
}

void append_character(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::string decode_file(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), std::endian::big);
    // Every text format here begins with ASCII, which unmarked UTF-16 pairs with a zero byte.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[0] == '\0' ? std::endian::big : std::endian::little);
    }
    return std::string(bytes);
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        append_character(safe, is_control(character) ? replacement_character : character);
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 40;
    std::string start;
    for (int i = 0; i < longest && !text.empty(); ++i) {
        append_character(start, take_character(text));
    }
    return text.empty() ? start : start + "…";
}

}  // namespace sweeper::text
