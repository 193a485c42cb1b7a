#include "formats/community/mvf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/dates.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/legacy_names.hpp"

namespace sweeper::formats {
namespace {

// Clone stores the state of the mouse again and again, not its events.
struct MvfSample {
    Millis time = 0;
    play::Pointer at;
    bool left = false;
    bool right = false;
    bool middle = false;
};

std::vector<play::Event> events_of_samples(const std::vector<MvfSample>& samples) {
    using play::EventKind;
    std::vector<play::Event> events;
    events.reserve(samples.size());
    const MvfSample* last = nullptr;
    for (const MvfSample& now : samples) {
        const auto add_if = [&](bool happened, EventKind kind) {
            if (happened) add_event(events, {now.time, kind, now.at});
        };
        if (last == nullptr) {
            add_if(true, now.middle  ? EventKind::middle_down
                         : now.right ? EventKind::right_down
                         : now.left  ? EventKind::left_down
                                     : EventKind::pointer_move);
        } else {
            add_if(now.at != last->at, EventKind::pointer_move);
            add_if(now.left && !last->left, EventKind::left_down);
            add_if(now.right && !last->right, EventKind::right_down);
            add_if(now.middle && !last->middle, EventKind::middle_down);
            add_if(!now.left && last->left, EventKind::left_up);
            add_if(!now.right && last->right, EventKind::right_up);
            add_if(!now.middle && last->middle, EventKind::middle_up);
        }
        last = &now;
    }
    return tidy_events(std::move(events));
}

MvfSample unpack_mvf_sample(std::uint64_t bits, int size) {
    const auto field = [&](int first, int count) {
        return static_cast<int>(bits >> first & ((1U << count) - 1));
    };
    MvfSample sample{
        .left = field(2, 1) != 0, .right = field(0, 1) != 0, .middle = field(1, 1) != 0};
    if (size == 5) {
        sample.at = {field(12, 9), field(3, 9)};
        sample.time = field(28, 10) * 1000 + field(21, 7) * 10;
    } else {
        sample.at = {field(14, 11) - 32, field(3, 11) - 32};
        sample.time = field(25, 22);
    }
    return sample;
}

std::vector<MvfSample> read_shuffled_samples(ByteReader& in, int size) {
    const std::vector<int> order = mvf_bit_order(in.u16(), size);
    const int count = in.u24();
    in.require(static_cast<std::uint64_t>(count) * size);
    require_few_events(count);
    std::vector<MvfSample> samples;
    samples.reserve(count);
    for (int index = 0; index < count; ++index) {
        const std::string_view stored = in.take(size);
        std::uint64_t plain = 0;
        for (int bit = 0; bit < 8 * size; ++bit) {
            const auto from = static_cast<unsigned>(order[bit]);
            const std::uint64_t byte = static_cast<unsigned char>(stored[from / 8]);
            plain |= (byte >> from % 8 & 1) << bit;
        }
        samples.push_back(unpack_mvf_sample(plain, size));
    }
    return samples;
}

Replay read_mvf_body(ByteReader in, std::string_view release) {
    constexpr int known_board_mode = 3;
    const bool is_097 = release == "0.97";
    Replay replay{.program = fmt::format("Minesweeper Clone {}", release)};
    const int month = in.u8();
    const int day = in.u8();
    replay.started = unix_millis({in.u16(), month, day, in.u8(), in.u8(), in.u8()});
    in.take(1);  // the level
    const int mode = in.u8();
    in.take(3);  // the time, which comes from playing the game
    if (is_097) {
        const int bbbv = in.u16();
        const bool solved = in.u16() == bbbv;
        if (bbbv > 0)
            replay.notes.stated_results = {solved ? StatedResult::won : StatedResult::not_won};
        in.take(6);  // the clicks
    }
    const bool question_marks = in.u8() != 0;
    replay.recording.setup = imported_setup(read_sized_mine_list(in, 1), question_marks);
    replay.recording.setup.retry = mode == known_board_mode;
    replay.player = decode_name(in.counted_text());
    replay.recording.events = events_of_samples(read_shuffled_samples(in, is_097 ? 5 : 6));
    return replay;
}

std::vector<MvfSample> read_plain_samples(ByteReader& in, Millis game_time) {
    std::vector<MvfSample> samples;
    while (in.remaining() >= 8) {
        const int seconds = in.u8();
        const Millis time = seconds * 1000 + in.u8() * 10;
        if (time > game_time || (!samples.empty() && time < samples.back().time)) break;
        const int buttons = in.u8();
        samples.push_back({time,
                           {in.u16(), in.u16()},
                           (buttons & 1) != 0,
                           (buttons & 4) != 0,
                           (buttons & 2) != 0});
        in.take(1);
    }
    // The release that ended the game can be missing.
    if (!samples.empty()) samples.push_back({samples.back().time, samples.back().at});
    return samples;
}

// Up to 0.96 there is no signature and no count of samples. The time and the name are found from
// the end of the file, whose look tells the release.
Replay read_early_mvf(std::string_view bytes) {
    constexpr std::size_t name_size = 100;
    constexpr std::size_t most_left_over = 128;
    ByteReader in(bytes);
    Layout layout = read_sized_mine_list(in, 0);
    Replay replay{{imported_setup(std::move(layout), in.u8() != 0)}};
    replay.program = "Minesweeper Clone";
    in.take(1);

    in.require(22);
    const auto is_digit = [&](std::size_t from_end) {
        const char byte = bytes[bytes.size() - from_end];
        return byte >= '0' && byte <= '9';
    };
    const std::size_t tail_size = !is_digit(22) && !is_digit(1)                 ? 125
                                  : bytes.substr(bytes.size() - 13, 3) == "   " ? 113
                                                                                : 13;
    in.require(tail_size);
    ByteReader samples = in.section(in.remaining() - tail_size);
    const int seconds = in.u16();
    const int hundredths = in.u8();
    const Millis game_time = seconds * 1000 + hundredths * 10;
    const std::string_view name = in.take(tail_size > name_size ? name_size : 0);
    const std::vector<MvfSample> played = read_plain_samples(samples, game_time);
    // The two oldest endings go on in digits, and the newest in bytes of any value.
    const std::string_view words =
        tail_size == 125 ? name : bytes.substr(bytes.size() - tail_size + 3);
    // With no count to hold it to, a cut shows only as samples where the time and name should be.
    if (hundredths > 99 || words.find('\0') != std::string_view::npos || played.empty() ||
        game_time - played.back().time > 1000 || samples.remaining() > most_left_over) {
        ByteReader::fail_as_cut();
    }
    replay.player = decode_name(name);
    replay.recording.events = events_of_samples(played);
    return replay;
}

}  // namespace

std::vector<int> mvf_bit_order(int key, int sample_size) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000.0);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    std::string digits;
    for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                               std::sin(std::sqrt(a) + 1000), std::cos(d), std::sin(d)}) {
        digits += fmt::format("{:08}", std::llround(std::abs(value) * 1e8)).substr(0, 8);
    }
    std::vector<int> order(8 * static_cast<std::size_t>(sample_size));
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int first, int second) { return digits[first] < digits[second]; });
    return order;
}

bool has_mvf_signature(std::string_view bytes) {
    return bytes.starts_with("\x11Minesweeper Clone");
}

Replay read_mvf(std::string_view bytes) {
    ByteReader in(bytes);
    if (bytes.starts_with(std::string_view("\0\0", 2))) {
        in.take(7);
        return read_mvf_body(in, "0.97");
    }
    if (!bytes.starts_with("\x11M")) return read_early_mvf(bytes);

    // The last digit of the copyright year tells the release.
    in.take(27);
    const int year = in.u8() - '0';
    if (year < 5 || year > 8) fail_as_other_format("MVF");
    const bool is_097 = year == 5 || year == 8;
    in.take((is_097 ? 74 : 71) - in.offset());
    return read_mvf_body(in, is_097 ? "0.97" : year == 6 ? "2006" : "2007");
}

}  // namespace sweeper::formats
