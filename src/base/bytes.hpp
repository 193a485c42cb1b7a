#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sweeper {

// Reads a binary file from front to back. Reading past the end throws Error.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::size_t offset() const { return offset_; }
    std::size_t remaining() const { return bytes_.size() - offset_; }

    void require(std::uint64_t count) const {
        if (count > remaining()) fail_as_cut();
    }

    std::string_view take(std::uint64_t count) {
        require(count);
        const std::string_view taken(bytes_.data() + offset_, static_cast<std::size_t>(count));
        offset_ += taken.size();
        return taken;
    }

    std::uint64_t big_endian(int size) {
        std::uint64_t value = 0;
        for (const char byte : take(size)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    int u8() { return static_cast<int>(big_endian(1)); }
    int u16() { return static_cast<int>(big_endian(2)); }
    int u24() { return static_cast<int>(big_endian(3)); }
    int i16() { return static_cast<std::int16_t>(u16()); }

    // Seven bits to a byte, the lowest first; the top bit says that more follow.
    std::uint64_t varint(std::uint64_t highest = UINT64_MAX);

    // A reader of the next `count` bytes alone, which this one skips.
    ByteReader section(std::uint64_t count);

    // The bytes before the next `end`, which is skipped too.
    std::string_view until(char end);
    std::string_view until_zero() { return until('\0'); }
    std::string_view counted_text() { return take(u8()); }

    // Blames the byte that was read last.
    [[noreturn]] void fail_as_damaged() const;
    [[noreturn]] static void fail_as_cut();
    void require_end() const;

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
};

// Big-endian, of up to four bytes.
inline std::uint32_t number_at(std::string_view bytes, std::size_t offset, int size) {
    return static_cast<std::uint32_t>(ByteReader(bytes.substr(offset)).big_endian(size));
}

void put_big_endian(std::string& bytes, int size, std::int64_t value);
void put_varint(std::string& bytes, std::uint64_t value);

}  // namespace sweeper
