#include "base/sha1.hpp"

#include <bit>

#include "base/bytes.hpp"

namespace sweeper {
namespace {

constexpr std::size_t sha1_block_size = 64;

std::uint32_t sha1_mix(int step, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    if (step < 20) return ((b & c) | (~b & d)) + 0x5A827999;
    if (step < 40) return (b ^ c ^ d) + 0x6ED9EBA1;
    if (step < 60) return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
    return (b ^ c ^ d) + 0xCA62C1D6;
}

}  // namespace

Sha1& Sha1::add(std::string_view bytes) {
    for (const char byte : bytes) {
        block_ += byte;
        bits_ += 8;
        if (block_.size() == sha1_block_size) absorb_block();
    }
    return *this;
}

std::string Sha1::digest() const {
    constexpr int length_size = 8;
    std::string padding = "\x80";
    while ((block_.size() + padding.size() + length_size) % sha1_block_size != 0) padding += '\0';
    put_big_endian(padding, length_size, bits_);
    Sha1 padded = *this;
    padded.add(padding);
    std::string bytes;
    for (const std::uint32_t word : padded.state_) put_big_endian(bytes, 4, word);
    return bytes;
}

void Sha1::absorb_block() {
    std::array<std::uint32_t, 80> words{};
    std::array<std::uint32_t, 5> mixed = state_;
    ByteReader in(block_);
    for (int step = 0; step < 80; ++step) {
        words[step] =
            step < 16
                ? static_cast<std::uint32_t>(in.big_endian(4))
                : std::rotl(words[step - 3] ^ words[step - 8] ^ words[step - 14] ^ words[step - 16],
                            1);
        const auto [a, b, c, d, e] = mixed;
        mixed = {std::rotl(a, 5) + sha1_mix(step, b, c, d) + e + words[step], a, std::rotl(b, 30),
                 c, d};
    }
    for (std::size_t word = 0; word < state_.size(); ++word) state_[word] += mixed[word];
    block_.clear();
}

}  // namespace sweeper
