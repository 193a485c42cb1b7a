#include "text/legacy_names.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#include "text/encoding.hpp"
#include "text/scan.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace sweeper::text {
namespace {

// No name is longer, and a file must not make the program keep or print megabytes as one.
constexpr std::size_t longest_name = 1024;

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (take_character(bytes) == replacement_character && before - bytes.size() == 1) {
            return false;
        }
    }
    return true;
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

#ifdef _WIN32
std::optional<std::string> from_gbk(std::string_view bytes) {
    constexpr UINT gb18030 = 54936;
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    const int units =
        MultiByteToWideChar(gb18030, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size);
    if (units == 0) return std::nullopt;
    std::string utf8(3 * bytes.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, utf8.data(), 3 * size, nullptr,
                                    nullptr));
    return utf8;
}
#else
std::optional<std::string> from_gbk(std::string_view bytes) {
    iconv_t opened = iconv_open("UTF-8", "GB18030");
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    std::string source(bytes);
    std::string utf8(3 * bytes.size(), '\0');
    char* in = source.data();
    char* out = utf8.data();
    std::size_t in_left = source.size();
    std::size_t out_left = utf8.size();
    if (iconv(converter.get(), &in, &in_left, &out, &out_left) != 0) return std::nullopt;
    utf8.resize(utf8.size() - out_left);
    return utf8;
}
#endif

std::string from_windows_1252(std::string_view bytes) {
    // The rest is Latin-1.
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    static_assert(from_0x80.size() == 32);
    std::string utf8;
    for (const char each : bytes) {
        const char32_t byte = static_cast<unsigned char>(each);
        append_character(utf8, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    return utf8;
}

}  // namespace

std::string decode_code_page(std::string_view bytes) {
    bytes = bytes.substr(0, longest_name);
    std::optional<std::string> utf8;
    if (std::any_of(bytes.begin(), bytes.end(), is_high) && !looks_european(bytes)) {
        utf8 = from_gbk(bytes);
    }
    return std::string(trim(utf8 ? *utf8 : from_windows_1252(bytes)));
}

std::string decode_name(std::string_view bytes) {
    bytes = bytes.substr(0, longest_name);
    return is_utf8(bytes) ? std::string(trim(bytes)) : decode_code_page(bytes);
}

}  // namespace sweeper::text
