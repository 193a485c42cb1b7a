#include "formats/community/legacy_names.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/scan.hpp"
#include "platform/code_page.hpp"

namespace sweeper::formats {
namespace {

// No name is longer, and a file must not make the program keep or print megabytes as one.
constexpr std::size_t longest_name = 1024;

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// An accented letter and the plain one after it make a valid GBK pair too, but a rare one, and it
// then stands in the middle or at the start of a Latin word.
bool looks_european(std::string_view bytes) {
    bool after_letter = false;
    bool after_pair = false;
    for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
        if (!is_high(bytes[at])) {
            after_letter = is_ascii_letter(bytes[at]);
            after_pair = false;
            continue;
        }
        const bool word_goes_on = at + 2 < bytes.size() && is_ascii_letter(bytes[at + 2]);
        if (is_ascii_letter(bytes[++at]) && (after_letter || (word_goes_on && !after_pair))) {
            return true;
        }
        after_letter = false;
        after_pair = true;
    }
    return false;
}

std::string from_windows_1252(std::string_view bytes) {
    // The rest is Latin-1.
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    static_assert(from_0x80.size() == 32);
    std::string utf8;
    for (const char each : bytes) {
        const char32_t byte = static_cast<unsigned char>(each);
        text::append_character(utf8, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return utf8;
}

}  // namespace

std::string decode_code_page(std::string_view bytes) {
    bytes = bytes.substr(0, longest_name);
    std::optional<std::string> utf8;
    if (std::any_of(bytes.begin(), bytes.end(), is_high) && !looks_european(bytes)) {
        utf8 = platform::from_gbk(bytes);
    }
    return std::string(text::trim(utf8 ? *utf8 : from_windows_1252(bytes)));
}

std::string decode_name(std::string_view bytes) {
    bytes = bytes.substr(0, longest_name);
    return text::is_utf8(bytes) ? std::string(text::trim(bytes)) : decode_code_page(bytes);
}

}  // namespace sweeper::formats
