#include "support/foreign_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "formats/boards/mbf.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/mvf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/native/msreplay.hpp"

namespace sweeper::test {
namespace {

void put_bytes(std::string& out, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) put_big_endian(out, 1, value);
}

std::string counted(const std::string& text) {
    return static_cast<char>(text.size()) + text;
}

// 0 for a move, then the press and release of left, right and middle.
int mouse_code(const play::Event& event) {
    const auto& inputs = formats::mouse_events;
    return static_cast<int>(std::find(inputs.begin(), inputs.end(), event.kind) - inputs.begin());
}

std::string sized_mine_list(const formats::Replay& replay, int base) {
    std::string list = formats::write_mbf(*replay.recording.setup.layout);
    for (std::size_t at = 4; at < list.size(); ++at) list[at] = static_cast<char>(list[at] + base);
    return list;
}

std::string rmv_events(const play::Recording& recording, int version) {
    std::string out;
    play::Event last;
    for (std::size_t index = 1; index < recording.events.size(); ++index) {
        const play::Event& event = recording.events[index];
        const int across = event.at.x - last.at.x;
        const int down = event.at.y - last.at.y;
        if (version == 2 && mouse_code(event) == 0 && event.time - last.time < 256 &&
            std::abs(across) < 8 && std::abs(down) < 8) {
            put_bytes(out, {28, event.time - last.time, (across & 15) << 4 | (down & 15)});
        } else {
            put_bytes(out, {mouse_code(event) + 1});
            put_big_endian(out, 4, event.time << 8);
            put_big_endian(out, 2, event.at.x + (version == 1 ? 12 : 0));
            put_big_endian(out, 2, event.at.y + (version == 1 ? 56 : 0));
        }
        if (mouse_code(event) == 1) put_bytes(out, {9, event.at.x / 16, event.at.y / 16});
        last = event;
    }
    put_bytes(out, {16});
    put_big_endian(out, 3, recording.length());
    return out;
}

// `held` has a bit each for right, middle and left, from the lowest.
void put_mvf_sample(std::string& out, const play::Event& event, std::int64_t held, int release,
                    const std::vector<int>& order) {
    const std::int64_t x = event.at.x;
    const std::int64_t y = event.at.y;
    const std::int64_t seconds = event.time / 1000;
    const std::int64_t hundredths = event.time / 10 % 100;
    if (release == 96) {
        put_bytes(out, {seconds, hundredths, held >> 2 | (held & 2) | (held & 1) << 2});
        put_big_endian(out, 5, x << 24 | y << 8);
        return;
    }
    const std::int64_t plain = release == 97
                                   ? held | y << 3 | x << 12 | hundredths << 21 | seconds << 28
                                   : held | (y + 32) << 3 | (x + 32) << 14 | event.time << 25;
    std::int64_t stored = 0;
    for (std::size_t bit = 0; bit < order.size(); ++bit) stored |= (plain >> bit & 1) << order[bit];
    for (std::size_t bit = 0; bit < order.size(); bit += 8) put_bytes(out, {stored >> bit});
}

}  // namespace

std::string avf_file(const formats::Replay& replay) {
    constexpr std::array<int, 7> codes{1, 3, 5, 9, 17, 33, 65};
    const Rules& rules = replay.recording.setup.rules;
    std::string out;
    put_bytes(out, {52, 0, 0, 0, 0, 6, rules.grid.width - 1, rules.grid.height - 1});
    std::string mines = sized_mine_list(replay, 1).substr(2);
    for (std::size_t at = 2; at < mines.size(); at += 2) std::swap(mines[at], mines[at + 1]);
    out += mines + "\x04[\x07" + (rules.question_marks ? '\x11' : '\x7F');
    out += counted("[3|W8H8M9|3.9.2025.17:00:08:6660|3.17:00:14:081|B8T6.42]") + "\3\5\x09\3\5";
    for (const play::Event& event : replay.recording.events) {
        const std::int64_t seconds = event.time / 1000 + 1;
        put_bytes(out, {codes.at(mouse_code(event)), event.at.x >> 8, seconds, event.at.x,
                        event.time / 10 % 100, event.at.y >> 8, seconds >> 8, event.at.y});
    }
    put_bytes(out, {1, 0, 0, 0, 0, 0, 0, 0});
    return out + "cs=0123\r456789abcde\rSkin: 1\r" + replay.player + "\rMinesweeper Arbiter";
}

std::string rmv_file(const formats::Replay& replay, int version) {
    std::string out = "*rmv";
    put_big_endian(out, 2, version);
    out.append(version == 1 ? 4 : 6, '\0');
    std::string body;
    const auto add_section = [&](const std::string& section, int size_bytes = 2) {
        put_big_endian(out, size_bytes, std::ssize(section));
        body += section;
    };
    const std::string empty_list(2, '\0');
    if (version == 1) add_section("\nLEVEL:Custom#\n");
    add_section("Vienna Minesweeper");
    add_section(std::string("\0\1", 2) + counted(replay.player));
    add_section("\x60\1\1\1" + sized_mine_list(replay, 0));
    add_section(empty_list);
    add_section(std::string("\0\0\0\3\0\0\x10", version == 1 ? 4 : 7));
    if (version == 2) add_section(empty_list);
    add_section(rmv_events(replay.recording, version), 4);
    add_section("checksum");
    return out + body;
}

std::string old_evf_file(const formats::Replay& replay, int version) {
    const Layout& layout = *replay.recording.setup.layout;
    std::string out;
    put_bytes(out, {version, 0});
    if (version == 3) put_bytes(out, {0});
    put_bytes(out,
              {layout.grid().height, layout.grid().width, layout.mines() >> 8, layout.mines()});
    put_bytes(out, {16, 0, 0, 0, 0, 0, 0, 0, 'X', 0});
    out += replay.player + std::string(version >= 2 ? 7 : 6, '\0');
    std::string bits((layout.grid().cells() + 7) / 8, '\0');
    for (int index = 0; index < layout.grid().cells(); ++index) {
        const int bit = layout.is_mine(index) ? 0x80 >> index % 8 : 0;
        bits[index / 8] = static_cast<char>(bits[index / 8] | bit);
    }
    out += bits;
    for (const play::Event& event : replay.recording.events) {
        // Version 3 gets the codes that say only which button changed.
        const int code = mouse_code(event);
        put_bytes(out, {version == 3 && code > 0 ? 10 + (code - 1) / 2 : code + 1});
        put_big_endian(out, 3, event.time);
        put_big_endian(out, 2, event.at.x);
        put_big_endian(out, 2, event.at.y);
    }
    return out + '\xFF';
}

std::string mvf_file(const formats::Replay& replay, int release) {
    constexpr int key = 4321;
    constexpr std::array<int, 7> button_bits{0, 4, 4, 1, 1, 2, 2};
    const play::Recording& recording = replay.recording;
    const std::vector<int> order = formats::mvf_bit_order(key, release == 97 ? 5 : 6);
    std::string samples;
    int held = 0;
    for (const play::Event& event : recording.events) {
        held ^= button_bits.at(mouse_code(event));
        put_mvf_sample(samples, event, held, release, order);
    }

    std::string out;
    if (release == 96) {
        out = sized_mine_list(replay, 0) + std::string(2, '\0') + samples;
        put_big_endian(out, 2, recording.length() / 1000);
        put_bytes(out, {recording.length() / 10 % 100});
        return out + (replay.player + std::string(100, ' ')).substr(0, 100) + std::string(22, '\0');
    }
    out = counted("Minesweeper Clone") + counted(release == 97 ? "2004-2005" : "2004-2007");
    out.resize(release == 97 ? 74 : 71);
    put_bytes(out, {2, 17, 2007 >> 8, 2007, 22, 59, 34, 4, 1});
    out += std::string(release == 97 ? 14 : 4, '\0') + sized_mine_list(replay, 1);
    out += counted(replay.player);
    put_big_endian(out, 2, key);
    put_big_endian(out, 3, std::ssize(recording.events));
    return out + samples;
}

std::string evfs_file(const std::vector<std::string>& games, int checksum_size) {
    std::string out(1, '\0');
    put_big_endian(out, 2, checksum_size);
    for (const std::string& game : games) {
        out.append("game") += '\0';
        put_big_endian(out, 4, std::ssize(game));
        out.append(game).append(checksum_size, '\xA5');
    }
    return out;
}

std::string rawvf_file(const std::string& description, const std::vector<std::string>& rows,
                       const std::string& clicks) {
    std::ostringstream out;
    out << description << "\nWidth: " << rows.front().size() << "\nHeight: " << rows.size()
        << "\nBoard:\n";
    for (const std::string& row : rows) out << row << '\n';
    out << "Events:\n";
    std::istringstream words(clicks);
    int second = 0;
    for (std::string button, cell; words >> button >> cell; ++second) {
        for (const char change : {'c', 'r'}) {
            out << second << ".00 " << button << change << " (" << 16 * (cell[0] - 'a') + 8 << ' '
                << 16 * (cell[1] - '1') + 8 << ")\n";
        }
    }
    return out.str();
}

std::vector<SampleFile> in_every_format(const formats::Replay& replay) {
    return {{"game.avf", avf_file(replay)},
            {"v1.rmv", rmv_file(replay, 1)},
            {"v2.rmv", rmv_file(replay, 2)},
            {"v1.evf", old_evf_file(replay, 1)},
            {"v2.evf", old_evf_file(replay, 2)},
            {"v3.evf", old_evf_file(replay, 3)},
            {"v4.evf", formats::write_evf(replay, {})},
            {"v96.mvf", mvf_file(replay, 96)},
            {"v97.mvf", mvf_file(replay, 97)},
            {"v2007.mvf", mvf_file(replay, 2007)},
            {"game.rawvf", formats::write_rawvf(replay, {})},
            {"game.msreplay", formats::encode_replay(replay)}};
}

}  // namespace sweeper::test
