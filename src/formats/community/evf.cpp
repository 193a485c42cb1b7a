#include "formats/community/evf.hpp"

#include <cstdlib>

#include "formats/community/imported.hpp"
#include "formats/community/legacy_names.hpp"
#include "formats/community/swept_flags.hpp"
#include "formats/community/timestamp.hpp"

namespace sweeper::formats {
namespace {

constexpr int evf_newest = 4;
constexpr int evf_won_record = 82;
constexpr int evf_lost_record = 83;
constexpr int evf_last_mouse_code = 12;

// Some codes say only that a button changed, so the buttons have to be followed.
class EvfButtons {
public:
    play::EventKind event_kind_of(int code) {
        using play::EventKind;
        if (code == 8) return EventKind::mark;
        if (code == 9) {
            held_[0] = held_[1] = true;
            return EventKind::both_down;
        }
        if (code == 1) return EventKind::pointer_move;
        const int button = code >= 10 ? code - 10 : code / 2 - 1;
        held_[button] = code >= 10 ? !held_[button] : code % 2 == 0;
        return mouse_events[2 * button + (held_[button] ? 1 : 2)];
    }

private:
    std::array<bool, 3> held_{};  // left, right, middle
};

void read_evf_old_labels(ByteReader& in, int version, Replay& replay) {
    replay.program = decode_name(in.until_zero());
    replay.player = decode_name(in.until_zero());
    in.until_zero();                                   // the tournament
    in.until_zero();                                   // a label that tells namesakes apart
    replay.started = read_timestamp(in.until_zero());  // a converted file keeps its source's style
    in.until_zero();                                   // the end
    replay.country = decode_name(in.until_zero());
    if (version >= 2) in.until_zero();  // the device
}

void read_evf_labels(ByteReader& in, bool converted, Replay& replay) {
    const std::string_view country = in.take(2);
    if (country != "XX") replay.country = decode_name(country);
    replay.started = plausible_date(in.big_endian(8) / 1000);
    in.take(8);  // the end
    replay.program = decode_name(in.until_zero());
    if (converted) {
        in.until_zero();  // the converter
        in.until_zero();  // the names' former encoding
    }
    replay.player = decode_name(in.until_zero());
    in.until_zero();    // the tournament
    in.until_zero();    // a label that tells namesakes apart
    in.take(in.u16());  // the device
}

std::vector<play::Event> read_evf_old_events(ByteReader& in) {
    constexpr int end_with_checksum = 0;
    constexpr int plain_end = 255;
    std::vector<play::Event> events;
    EvfButtons buttons;
    for (int code = in.u8(); code != plain_end; code = in.u8()) {
        if (code == end_with_checksum) {
            in.take(32);
            break;
        }
        if (code > evf_last_mouse_code) in.fail_as_damaged();
        add_event(events, {in.u24(), buttons.event_kind_of(code), {in.u16(), in.u16()}});
    }
    return events;
}

// Returns the time step of a record that is no mouse event.
int skip_evf_record(ByteReader& in, int code) {
    if (code == 255) return in.u16();
    const bool game_state = (code >= 81 && code <= 83) || code == 99;
    const bool cell_change = code >= 100 && code <= 121;
    if (!game_state && !cell_change && code != 200 && code != 201) in.fail_as_damaged();
    const int step = in.u8();
    if (!game_state) in.take(2);  // the cell, or which measurement
    if (code == 200) in.take(8);
    if (code == 201) in.until_zero();
    return step;
}

std::vector<play::Event> read_evf_events(ByteReader& in, std::set<StatedResult>& stated) {
    constexpr int farthest = 1 << 20;
    for (int names = in.u16(); names > 0; --names) in.until_zero();
    std::vector<play::Event> events;
    EvfButtons buttons;
    play::Event event;
    for (int code = in.u8(); code != 0; code = in.u8()) {
        if (code > evf_last_mouse_code) {
            if (code == evf_won_record) stated.insert(StatedResult::won);
            if (code == evf_lost_record) stated.insert(StatedResult::lost);
            event.time += skip_evf_record(in, code);
            continue;
        }
        event.kind = buttons.event_kind_of(code);
        event.time += in.u8();
        event.at.x += in.i16();
        event.at.y += in.i16();
        if (std::abs(event.at.x) > farthest || std::abs(event.at.y) > farthest) {
            in.fail_as_damaged();
        }
        add_event(events, event);
    }
    in.take(in.u16());  // the checksum
    return events;
}

}  // namespace

Replay read_evf(std::string_view bytes) {
    ByteReader in(bytes);
    const int version = in.u8();
    // There is no signature. A small number may be a later version, but text is not.
    if (version >= '\t') fail_as_other_format("EVF");
    if (version > evf_newest) fail_as_unknown_version("EVF", version);
    const int summary = in.u8();
    // The settings: writers disagree on the question-mark bit, and none plays with them.
    if (version >= 3) in.take(1);
    const int height = in.u8();
    const Grid grid{in.u8(), height};
    const int mines = in.u16();
    require_playable({.grid = grid, .mines = mines});
    const int cell_size = in.u8();
    if (cell_size == 0) in.fail_as_damaged();
    const int mode = in.u16();
    in.take(version == evf_newest ? 6 : 5);  // 3BV and time, which come from playing the game

    Replay replay;
    std::set<StatedResult>& stated = replay.notes.stated_results;
    stated = {(summary & evf_won) != 0 ? StatedResult::won : StatedResult::not_won};
    // Whoever converts a game cannot vouch for it, so there the bit says nothing.
    replay.notes.won_with_aid = (summary & (evf_won | evf_fair | evf_converted)) == evf_won;
    if (version == evf_newest) {
        read_evf_labels(in, (summary & evf_converted) != 0, replay);
    } else {
        read_evf_old_labels(in, version, replay);
    }
    Layout layout = read_mine_bitmap(in, grid);
    require_mine_count(layout, mines);
    replay.recording.setup = imported_setup(std::move(layout), false, cell_size);
    apply_community_mode(mode, replay.recording.setup);
    replay.recording.events =
        tidy_events(version == evf_newest ? read_evf_events(in, stated) : read_evf_old_events(in));
    adopt_flood_rule(replay);
    return replay;
}

}  // namespace sweeper::formats
