#include "base/bytes.hpp"

#include "base/message.hpp"

namespace sweeper {

std::uint64_t ByteReader::varint(std::uint64_t highest) {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        const std::uint64_t byte = big_endian(1);
        if (shift == 63 && byte > 1) fail_as_damaged();
        value |= (byte & 0x7F) << shift;
        if (value > highest) fail_as_damaged();
        if (byte < 0x80) return value;
    }
}

ByteReader ByteReader::section(std::uint64_t count) {
    ByteReader part = *this;
    take(count);
    part.bytes_ = bytes_.substr(0, offset_);
    return part;
}

std::string_view ByteReader::until(char end) {
    const std::size_t found = bytes_.find(end, offset_);
    if (found == std::string_view::npos) fail_as_cut();
    const std::string_view text = take(found - offset_);
    take(1);
    return text;
}

void ByteReader::fail_as_damaged() const {
    throw Error({"bytes.bad_value", {{"offset", offset_}}});
}

void ByteReader::require_end() const {
    if (remaining() > 0) throw Error({"bytes.extra_bytes", {{"offset", offset_}}});
}

void ByteReader::fail_as_cut() {
    throw Error({"bytes.cut"});
}

void put_big_endian(std::string& bytes, int size, std::int64_t value) {
    while (size-- > 0) bytes += static_cast<char>(value >> 8 * size & 0xFF);
}

void put_varint(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

}  // namespace sweeper
