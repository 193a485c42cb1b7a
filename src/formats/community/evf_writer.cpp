#include <algorithm>

#include "base/message.hpp"
#include "base/text/encoding.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/plain_game.hpp"

// It keeps to the part of the format that ms-toollib, the ranking sites' library, can read.
namespace sweeper::formats {
namespace {

CommunityMode community_mode_of(const play::Setup& setup, Fairness fairness) {
    if (fairness.known_board) return CommunityMode::known_board;
    switch (setup.rules.mode) {
    case Mode::no_guess: return CommunityMode::no_guess;
    case Mode::fair: return CommunityMode::fair;
    case Mode::strict: return CommunityMode::strict;
    case Mode::classic: break;
    }
    return setup.rules.first_click == FirstClick::opening ? CommunityMode::first_click_opens
                                                          : CommunityMode::standard;
}

int evf_summary(const Replay& replay, const PlainGame& game, Fairness fairness) {
    const play::Setup& setup = replay.recording.setup;
    const bool won = game.outcome == State::won;
    const bool fair = won && fairness.unaided && !setup.left_chords && setup.rules.lives == 1;
    const bool official = fair && community_mode_of(setup, fairness) == CommunityMode::standard;
    const bool converted = !replay.program.empty();
    return (won ? evf_won : 0) | (official ? evf_official : 0) | (fair ? evf_fair : 0) |
           (game.metrics.no_flag() ? evf_no_flag : 0) | (converted ? evf_converted : 0);
}

int evf_cell_size(const play::Setup& setup) {
    const int size = setup.cell_size;
    const int longest_side = std::max(setup.rules.grid.width, setup.rules.grid.height);
    return size >= 5 && size <= 255 && longest_side * size <= INT16_MAX ? size : 16;
}

void put_evf_labels(std::string& out, const Replay& replay, const PlainGame& game) {
    const auto put_text = [&](std::string_view words) { (out += text::printable(words)) += '\0'; };
    const std::string& country = replay.country;
    const bool is_code =
        country.size() == 2 &&
        std::all_of(country.begin(), country.end(), [](char c) { return c >= 'A' && c <= 'Z'; });
    out += is_code ? country : "XX";
    const bool dated = replay.started && *replay.started >= 0;  // the fields have no sign
    put_big_endian(out, 8, dated ? *replay.started * 1000 : 0);
    put_big_endian(out, 8, dated ? (*replay.started + game.metrics.time) * 1000 : 0);
    if (!replay.program.empty()) put_text(replay.program);
    put_text(own_program_name);
    if (!replay.program.empty()) put_text("utf-8");
    put_text(replay.player);
    put_text("");               // the tournament
    put_text("");               // a label that tells namesakes apart
    put_big_endian(out, 2, 0);  // no device
}

void put_evf_bitmap(std::string& out, const Layout& layout) {
    const int cells = layout.grid().cells();
    for (int first = 0; first < cells; first += 8) {
        int bits = 0;
        for (int index = first; index < std::min(first + 8, cells); ++index) {
            if (layout.is_mine(index)) bits |= 0x80 >> (index - first);
        }
        put_big_endian(out, 1, bits);
    }
}

// Every position off the board becomes the one point just past its far corner.
play::Pointer evf_position(play::Pointer at, const play::Setup& setup, int cell_size) {
    const Grid grid = setup.rules.grid;
    if (!cell_under(at, grid, setup.cell_size)) {
        return {grid.width * cell_size, grid.height * cell_size};
    }
    const auto scaled = [&](std::int64_t value) {
        return static_cast<int>(value * cell_size / setup.cell_size);
    };
    return {scaled(at.x), scaled(at.y)};
}

void put_evf_events(std::string& out, const play::Recording& recording, int cell_size) {
    constexpr int pause_code = 255;
    Millis time = 0;
    play::Pointer last;
    const auto put_event = [&](play::EventKind kind, Millis step, play::Pointer at) {
        const auto index =
            std::find(mouse_events.begin(), mouse_events.end(), kind) - mouse_events.begin();
        put_big_endian(out, 1, index + 1);
        put_big_endian(out, 1, step);
        put_big_endian(out, 2, at.x - last.x);
        put_big_endian(out, 2, at.y - last.y);
        last = at;
    };
    // The first record has to be a move, or a press of left or right.
    const play::Event& first = recording.events.front();
    put_event(play::EventKind::pointer_move, 0, evf_position(first.at, recording.setup, cell_size));
    for (const play::Event& event : recording.events) {
        while (event.time - time > UINT8_MAX) {
            const Millis pause = std::min<Millis>(event.time - time, UINT16_MAX);
            put_big_endian(out, 1, pause_code);
            put_big_endian(out, 2, pause);
            time += pause;
        }
        put_event(event.kind, event.time - time,
                  evf_position(event.at, recording.setup, cell_size));
        time = event.time;
    }
}

}  // namespace

std::string write_evf(const Replay& replay, Fairness fairness) {
    const play::Setup& setup = replay.recording.setup;
    require_byte_sides(setup.rules.grid, "EVF");
    const PlainGame game = retell(replay.recording, "EVF", false);
    if (game.recording.length() > UINT32_MAX) {
        throw Error({"export.too_long", {{"format", "EVF"}}});
    }

    std::string out;
    put_big_endian(out, 1, 4);
    put_big_endian(out, 1, evf_summary(replay, game, fairness));
    put_big_endian(out, 1, 0);  // no settings
    put_big_endian(out, 1, setup.rules.grid.height);
    put_big_endian(out, 1, setup.rules.grid.width);
    put_big_endian(out, 2, setup.rules.mines);
    put_big_endian(out, 1, evf_cell_size(setup));
    put_big_endian(out, 2, static_cast<int>(community_mode_of(setup, fairness)));
    put_big_endian(out, 2, game.metrics.board.bbbv);
    put_big_endian(out, 4, game.metrics.time);
    put_evf_labels(out, replay, game);
    put_evf_bitmap(out, *game.recording.setup.layout);
    put_big_endian(out, 2, 0);  // no custom measurements
    put_evf_events(out, game.recording, evf_cell_size(setup));
    put_big_endian(out, 3, 0);  // the end, and no checksum
    return out;
}

}  // namespace sweeper::formats
