#include "formats/community/rmv.hpp"

#include "base/message.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/legacy_names.hpp"

namespace sweeper::formats {
namespace {

enum RmvProperty : std::uint8_t {
    rmv_question_marks = 0,
    rmv_mode = 2,
    rmv_utf8 = 4,       // version 1
    rmv_cell_size = 6,  // version 2
};

struct RmvSections {
    int version;
    ByteReader program;
    ByteReader player;
    ByteReader board;
    ByteReader early_flags;
    std::string_view properties;
    ByteReader events;

    int property(RmvProperty index) const {
        return index < properties.size() ? static_cast<unsigned char>(properties[index]) : 0;
    }

    std::string decode(std::string_view text) const {
        return version == 2 || property(rmv_utf8) == 1 ? decode_name(text) : decode_code_page(text);
    }
};

RmvSections find_rmv_sections(std::string_view bytes) {
    ByteReader sizes(bytes);
    sizes.take(4);
    if (!has_rmv_signature(bytes)) fail_as_other_format("RMV");
    const int version = sizes.u16();
    if (version != 1 && version != 2) fail_as_unknown_version("RMV", version);
    // This skips the file's size too, which some releases get wrong.
    sizes.take(version == 1 ? 4 : 6);

    ByteReader body(bytes);
    body.take(version == 1 ? 28 : 30);
    if (version == 1) body.take(sizes.u16());  // the result, as text
    const ByteReader program = body.section(sizes.u16());
    const ByteReader player = body.section(sizes.u16());
    const ByteReader board = body.section(sizes.u16());
    const ByteReader early_flags = body.section(sizes.u16());
    const std::string_view properties = body.take(sizes.u16());
    if (version == 2) body.take(sizes.u16());  // extensions
    const ByteReader events = body.section(sizes.big_endian(4));
    body.take(sizes.u16());  // the checksum
    return {version, program, player, board, early_flags, properties, events};
}

std::vector<play::Event> read_rmv_early_flags(ByteReader in, const play::Setup& setup) {
    std::vector<play::Event> events;
    for (int count = in.remaining() > 0 ? in.u16() : 0; count > 0; --count) {
        const Point cell{in.u8(), in.u8()};
        if (!setup.rules.grid.contains(cell)) in.fail_as_damaged();
        add_event(events, {0, play::EventKind::mark,
                           play::centre_of(cell, setup.rules.grid, setup.cell_size)});
    }
    return events;
}

play::Event read_rmv_mouse(ByteReader& in, int code, int version) {
    // Version 1 measures from the window's corner.
    const play::Pointer corner = version == 1 ? play::Pointer{12, 56} : play::Pointer{};
    const Millis time = in.u24();
    in.take(1);  // the buttons held
    return {time, mouse_events[code - 1], {in.i16() - corner.x, in.i16() - corner.y}};
}

play::Event read_rmv_short_move(ByteReader& in, const play::Event& last) {
    const auto signed_nibble = [](int bits) { return (bits ^ 8) - 8; };
    const Millis time = last.time + in.u8();
    const int steps = in.u8();
    return {time,
            play::EventKind::pointer_move,
            {last.at.x + signed_nibble(steps >> 4), last.at.y + signed_nibble(steps & 15)}};
}

// Returns the result that the last record states.
StatedResult read_rmv_events(ByteReader in, int version, std::vector<play::Event>& events) {
    const std::size_t early_flags = events.size();
    while (true) {
        const int code = in.u8();
        const bool first = events.size() == early_flags;
        if (code >= 1 && code <= 7) {
            const play::Event event = read_rmv_mouse(in, code, version);
            // The press of the first click is not stored.
            if (first && event.kind == play::EventKind::left_up) {
                add_event(events, {event.time, play::EventKind::left_down, event.at});
            }
            add_event(events, event);
        } else if (code == 28 && version == 2 && !first) {
            add_event(events, read_rmv_short_move(in, events.back()));
        } else if (code >= 15 && code <= 17) {
            const Millis end = in.u24();
            if (!first && end > events.back().time)
                add_event(events, {end, play::EventKind::let_go});
            return code == 15   ? StatedResult::lost
                   : code == 16 ? StatedResult::won
                                : StatedResult::not_won;
        } else if (code >= 9 && code <= 27) {
            in.take(2);  // a cell changed its look
        } else if (code == 0 && version == 1) {
            in.take(4);  // the clock changed
        } else {
            in.fail_as_damaged();
        }
    }
}

}  // namespace

bool has_rmv_signature(std::string_view bytes) {
    return bytes.starts_with("*rmv");
}

Replay read_rmv(std::string_view bytes) {
    RmvSections file = find_rmv_sections(bytes);
    Replay replay;
    replay.program = file.decode(file.program.take(file.program.remaining()));
    const int labels = file.player.u16();
    if (labels > 0) replay.player = file.decode(file.player.counted_text());
    if (labels > 1) file.player.counted_text();  // a nickname
    if (labels > 2) replay.country = file.decode(file.player.counted_text());
    replay.started = plausible_date(file.board.big_endian(4) * 1000);

    const int cell_size = file.version == 2 ? file.property(rmv_cell_size) : 16;
    if (cell_size == 0) throw Error({"replay.no_cell_size"});
    play::Setup& setup = replay.recording.setup;
    setup = imported_setup(read_sized_mine_list(file.board, 0),
                           file.property(rmv_question_marks) != 0, cell_size);
    apply_community_mode(file.property(rmv_mode), setup);

    std::vector<play::Event> events = read_rmv_early_flags(file.early_flags, setup);
    replay.notes.stated_results = {read_rmv_events(file.events, file.version, events)};
    replay.recording.events = tidy_events(std::move(events));
    return replay;
}

}  // namespace sweeper::formats
