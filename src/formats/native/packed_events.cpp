#include "formats/native/packed_events.hpp"
#include "formats/native/refusals.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

namespace sweeper::formats {
namespace {

// How likely a bit is to be 1, in 4096ths. It learns fast at first and never reaches 0 or 4096.
struct BitOdds {
    std::uint16_t of_one = 2048;
    std::uint16_t seen = 0;

    void learn(bool bit) {
        const int shift = 2 + seen / 4;
        if (seen < 12) ++seen;
        of_one = static_cast<std::uint16_t>(bit ? of_one + ((4096 - of_one) >> shift)
                                                : of_one - (of_one >> shift));
    }
};

// The interval that the bits so far have narrowed the file down to.
struct Interval {
    std::uint32_t low = 0;
    std::uint32_t high = UINT32_MAX;

    std::uint32_t middle(const BitOdds& odds) const {
        return low + ((high - low) >> 12) * odds.of_one;
    }
    bool top_byte_is_settled() const { return (low ^ high) >> 24 == 0; }

    void narrow(BitOdds& odds, bool bit) {
        const std::uint32_t split = middle(odds);
        high = bit ? split : high;
        low = bit ? low : split + 1;
        odds.learn(bit);
    }

    void drop_top_byte() {
        low <<= 8;
        high = high << 8 | 0xFF;
    }
};

// The packer writes the bit it is given and the unpacker ignores it. Both return the true bit, so
// one description of the events serves both.
class BitPacker {
public:
    explicit BitPacker(std::string& out) : out_(out) {}

    bool code(BitOdds& odds, bool bit) {
        for (interval_.narrow(odds, bit); interval_.top_byte_is_settled();
             interval_.drop_top_byte()) {
            out_ += static_cast<char>(interval_.low >> 24);
        }
        return bit;
    }

    void finish() { put_big_endian(out_, 4, interval_.low); }

private:
    std::string& out_;
    Interval interval_;
};

class BitUnpacker {
public:
    explicit BitUnpacker(ByteReader& in)
        : in_(in), window_(static_cast<std::uint32_t>(in.big_endian(4))) {}

    bool code(BitOdds& odds, bool /*unknown*/) {
        const bool bit = window_ <= interval_.middle(odds);
        for (interval_.narrow(odds, bit); interval_.top_byte_is_settled();
             interval_.drop_top_byte()) {
            window_ = window_ << 8 | static_cast<std::uint32_t>(in_.u8());
        }
        return bit;
    }

private:
    ByteReader& in_;
    Interval interval_;
    std::uint32_t window_;
};

int bit_length(std::uint64_t value, int at_most) {
    return std::min(static_cast<int>(std::bit_width(value)), at_most);
}

// A number as its length in unary and then its bits, of which the top few are learnt.
class NumberOdds {
public:
    template <class Coder>
    std::uint64_t code(Coder& coder, std::uint64_t value) {
        const int true_length = bit_length(value, longest);
        int length = 0;
        while (length < longest && coder.code(longer_[length], length < true_length)) ++length;
        if (length == 0) return 0;
        std::uint64_t coded = 1;
        for (int bit = length - 2; bit >= 0; --bit) {
            BitOdds even;
            BitOdds& odds = coded < 16 && length < 8 ? top_bits_[length][coded] : even;
            coded = coded << 1 | (coder.code(odds, (value >> bit & 1) != 0) ? 1 : 0);
        }
        return coded;
    }

private:
    static constexpr int longest = 52;

    std::array<BitOdds, longest> longer_;
    std::array<std::array<BitOdds, 16>, 8> top_bits_;
};

// The steps along x or y, judged by the last one on this axis and the latest on the other.
class AxisOdds {
public:
    template <class Coder>
    int code(Coder& coder, int from, int to, const AxisOdds& other) {
        // Steps wrap around, so that any two positions have one.
        const std::uint32_t step =
            static_cast<std::uint32_t>(to) - static_cast<std::uint32_t>(from);
        const bool back = step >> 31 != 0;
        NumberOdds& odds = sizes_[bit_length(size_, 5)][bit_length(other.size_, 2)];
        size_ = static_cast<std::uint32_t>(odds.code(coder, back ? 0U - step : step));
        if (size_ != 0) back_ = coder.code(backs_[back_ ? 1 : 0], back);
        return static_cast<int>(static_cast<std::uint32_t>(from) + (back_ ? 0U - size_ : size_));
    }

private:
    std::array<std::array<NumberOdds, 3>, 6> sizes_;
    std::array<BitOdds, 2> backs_;
    std::uint32_t size_ = 0;
    bool back_ = false;
};

class EventOdds {
public:
    template <class Coder>
    const play::Event& code(Coder& coder, const play::Event& event) {
        const bool is_move = !coder.code(is_no_move_, event.kind != play::EventKind::pointer_move);
        if (!is_move) {
            NumberOdds& odds = kinds_[std::min(static_cast<int>(last_button_), 7)];
            const std::uint64_t kind = odds.code(coder, static_cast<std::uint64_t>(event.kind));
            last_button_ = static_cast<play::EventKind>(std::min<std::uint64_t>(kind, UINT8_MAX));
        }
        NumberOdds& waits = waits_[is_move ? bit_length(wait_, 6) : 7];
        wait_ = waits.code(coder, static_cast<std::uint64_t>(event.time - last_.time));

        std::array<AxisOdds, 2>& axes = axes_[is_move ? 1 : 0];
        last_.time += static_cast<Millis>(wait_);
        last_.kind = is_move ? play::EventKind::pointer_move : last_button_;
        last_.at.x = axes[0].code(coder, last_.at.x, event.at.x, axes[1]);
        last_.at.y = axes[1].code(coder, last_.at.y, event.at.y, axes[0]);
        return last_;
    }

private:
    BitOdds is_no_move_;
    std::array<NumberOdds, 8> kinds_;
    std::array<NumberOdds, 8> waits_;
    std::array<std::array<AxisOdds, 2>, 2> axes_;
    play::Event last_;
    play::EventKind last_button_ = play::EventKind::pointer_move;
    std::uint64_t wait_ = 0;
};

}  // namespace

void pack_events(std::string& out, const std::vector<play::Event>& events) {
    put_varint(out, events.size());
    BitPacker packer(out);
    const auto odds = std::make_unique<EventOdds>();
    for (const play::Event& event : events) odds->code(packer, event);
    packer.finish();
}

std::vector<play::Event> unpack_events(ByteReader& in) {
    constexpr Millis latest = Millis{1} << 50;
    std::uint64_t count = in.varint();
    require_few_events(count);
    BitUnpacker unpacker(in);
    const auto odds = std::make_unique<EventOdds>();
    std::vector<play::Event> events;
    events.reserve(count);
    for (; count > 0; --count) {
        const play::Event& event = odds->code(unpacker, {});
        if (static_cast<int>(event.kind) >= play::event_kinds || event.time > latest) {
            in.fail_as_damaged();
        }
        events.push_back(event);
    }
    return events;
}

}  // namespace sweeper::formats
