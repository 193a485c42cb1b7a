#include "formats/boards/checked_text.hpp"

#include <algorithm>
#include <array>

#include "base/bytes.hpp"
#include "base/message.hpp"

namespace sweeper::formats {
namespace {

constexpr std::string_view base_32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view code_prefix = "MS";
constexpr std::size_t longest_typed_code = 8192;
constexpr std::size_t symbols_in_a_group = 5;
constexpr int checksum_bytes = 3;

// The CRC-24 of OpenPGP, which notices any change within four neighbouring symbols. It is inverted,
// or a zero added at the end would pass.
std::uint32_t crc_24(std::string_view bytes) {
    std::uint32_t crc = 0xB704CE;
    for (const char byte : bytes) {
        crc ^= std::uint32_t{static_cast<unsigned char>(byte)} << 16;
        for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ ((crc & 0x800000) != 0 ? 0x1864CFB : 0);
    }
    return crc ^ 0xFFFFFF;
}

// The length of the blank or dash at the front, as mail and chat programs write them, or 0.
std::size_t filler_length(std::string_view typed) {
    constexpr std::array<std::string_view, 14> fillers{
        " ",        "\t",           "\r",           "\n",           "-",
        "\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\x90", "\xE2\x80\x91", "\xE2\x80\x93",
        "\xC2\xAD", "\xE2\x80\x94", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    for (const std::string_view filler : fillers) {
        if (typed.starts_with(filler)) return filler.size();
    }
    return 0;
}

std::string plain_symbols(std::string_view typed) {
    std::string symbols;
    while (!typed.empty()) {
        const std::size_t filler = filler_length(typed);
        char symbol = typed.front();
        typed.remove_prefix(std::max<std::size_t>(filler, 1));
        if (symbol >= 'a' && symbol <= 'z') symbol = static_cast<char>(symbol - 'a' + 'A');
        if (symbol == 'O') symbol = '0';
        if (symbol == 'I' || symbol == 'L') symbol = '1';
        if (filler == 0) symbols += symbol;
    }
    return symbols;
}

[[noreturn]] void fail_as_mistyped() {
    throw Error({"code.mistyped"});
}

}  // namespace

std::string to_checked_text(std::string bytes) {
    put_big_endian(bytes, checksum_bytes, crc_24(bytes));
    std::string code(code_prefix);
    const std::size_t bits = 8 * bytes.size();
    bytes += '\0';
    for (std::size_t bit = 0; bit < bits; bit += 5) {
        if (bit / 5 % symbols_in_a_group == 0) code += '-';
        const int pair = ByteReader(std::string_view(bytes).substr(bit / 8)).u16();
        code += base_32[pair >> (11 - bit % 8) & 31];
    }
    return code;
}

bool is_checked_text(std::string_view typed) {
    return plain_symbols(typed.substr(0, longest_typed_code)).starts_with(code_prefix);
}

std::string from_checked_text(std::string_view typed) {
    const std::string symbols = typed.size() <= longest_typed_code ? plain_symbols(typed) : "";
    if (!symbols.starts_with(code_prefix)) throw Error({"code.none"});

    std::string bytes;
    std::size_t spare = 0;
    int spare_bits = 0;
    for (const char symbol : symbols.substr(code_prefix.size())) {
        const std::size_t value = base_32.find(symbol);
        if (value == std::string_view::npos) fail_as_mistyped();
        spare = spare << 5 | value;
        spare_bits += 5;
        if (spare_bits < 8) continue;
        spare_bits -= 8;
        bytes += static_cast<char>(spare >> spare_bits);
        spare &= (std::size_t{1} << spare_bits) - 1;
    }
    if (spare != 0 || spare_bits >= 5 || bytes.size() <= checksum_bytes) fail_as_mistyped();

    ByteReader in(bytes);
    const std::string_view content = in.take(bytes.size() - checksum_bytes);
    if (in.big_endian(checksum_bytes) != crc_24(content)) fail_as_mistyped();
    return std::string(content);
}

}  // namespace sweeper::formats
