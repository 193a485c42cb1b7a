#include "formats/community/avf.hpp"

#include "base/text/scan.hpp"
#include "formats/community/imported.hpp"
#include "formats/community/legacy_names.hpp"
#include "formats/community/timestamp.hpp"
#include "play/ranked.hpp"

namespace sweeper::formats {
namespace {

constexpr int avf_first_level = 3;
constexpr int avf_custom_level = 6;
constexpr char avf_marks_on = 17;
constexpr std::size_t avf_record_size = 8;

Layout read_avf_mines(ByteReader& in) {
    in.take(5);
    const int level = in.u8();
    if (level < avf_first_level || level > avf_custom_level) fail_as_other_format("AVF");
    if (level == avf_custom_level) {
        const Grid grid{in.u8() + 1, in.u8() + 1};
        const int mines = in.u16();
        return read_mine_list(in, grid, mines, MineOrder::row_first, 1);
    }
    const Preset& board = play::ranked_boards[level - avf_first_level];
    return read_mine_list(in, board.grid, board.mines, MineOrder::row_first, 1);
}

// The block before the stamp differs between versions and can hold a stray bracket.
void skip_to_stamp(ByteReader& in) {
    const auto at_stamp = [](ByteReader ahead) {
        const std::string_view start = ahead.take(3);
        return start[0] == '[' && start[1] >= '0' && start[1] <= '3' && start[2] == '|';
    };
    while (!at_stamp(in)) in.take(1);
}

// The stamp is "[level|start|end…]", with the size after the level for a custom board.
std::optional<std::int64_t> avf_start_date(std::string_view stamp) {
    const std::vector<std::string_view> fields = text::split(stamp.substr(0, 100), "|");
    const std::size_t field = stamp[1] == '3' ? 2 : 1;
    if (fields.size() <= field) return std::nullopt;
    return read_timestamp(fields[field]);
}

std::optional<play::EventKind> avf_event_kind(int code) {
    using play::EventKind;
    switch (code) {
    case 1: return EventKind::pointer_move;
    case 3: return EventKind::left_down;
    case 5:
    case 21: return EventKind::left_up;
    case 9: return EventKind::right_down;
    case 11: return EventKind::shift_left_down;
    case 17:
    case 145: return EventKind::right_up;
    case 33: return EventKind::middle_down;
    case 65:
    case 193: return EventKind::middle_up;
    default: return std::nullopt;
    }
}

struct AvfRecord {
    std::optional<play::EventKind> kind;
    int seconds = 0;  // counted from 1; 0 ends the list
    int hundredths = 0;
    play::Pointer at;
};

AvfRecord read_avf_record(ByteReader& in) {
    const std::string_view record = in.take(avf_record_size);
    const auto byte = [&](int index) -> int { return static_cast<unsigned char>(record[index]); };
    return {avf_event_kind(byte(0)),
            byte(6) << 8 | byte(2),
            byte(4),
            {byte(1) << 8 | byte(3), byte(5) << 8 | byte(7)}};
}

bool at_first_record(ByteReader in) {
    constexpr int records_to_trust = 32;
    for (int count = 0; count < records_to_trust; ++count) {
        const AvfRecord record = read_avf_record(in);
        if (!record.kind || (count == 0 && record.seconds != 1)) return false;
        if (record.seconds == 0) break;
    }
    return true;
}

std::vector<play::Event> read_avf_events(ByteReader& in) {
    // A check value of unknown length comes first, in bytes that are event codes too.
    constexpr int longest_check = 32;
    for (int skipped = 0; !at_first_record(in); ++skipped) {
        if (skipped == longest_check) in.fail_as_damaged();
        in.take(1);
    }
    std::vector<play::Event> events;
    events.reserve(in.remaining() / avf_record_size);
    for (AvfRecord record; (record = read_avf_record(in)).seconds > 0;) {
        if (!record.kind) in.fail_as_damaged();
        add_event(events,
                  {(record.seconds - 1) * 1000 + record.hundredths * 10, *record.kind, record.at});
    }
    return tidy_events(std::move(events));
}

// The file ends with the player's name and then the program's, each after a carriage return.
void read_avf_trailer(ByteReader& in, Replay& replay) {
    std::string_view trailer = in.take(in.remaining());
    const std::size_t program = trailer.rfind("\rMinesweeper Arbiter");
    if (program == std::string_view::npos) ByteReader::fail_as_cut();
    const std::string_view credit = trailer.substr(program + 1);
    replay.program = decode_name(credit.substr(0, credit.find(". Copyright")));
    trailer = trailer.substr(0, program);
    replay.player = decode_name(trailer.substr(trailer.rfind('\r') + 1));
}

}  // namespace

Replay read_avf(std::string_view bytes) {
    ByteReader in(bytes);
    Layout layout = read_avf_mines(in);
    skip_to_stamp(in);
    const bool question_marks = bytes[in.offset() - 2] == avf_marks_on;

    Replay replay{{imported_setup(std::move(layout), question_marks)}};
    const std::string_view stamp = in.until(']');
    replay.started = avf_start_date(stamp);
    // A personal best is the only result that the file tells of.
    if (stamp.find("|HS") != std::string_view::npos)
        replay.notes.stated_results = {StatedResult::won};
    replay.recording.events = read_avf_events(in);
    read_avf_trailer(in, replay);
    return replay;
}

}  // namespace sweeper::formats
