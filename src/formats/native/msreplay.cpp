#include "formats/native/msreplay.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/message.hpp"
#include "formats/native/packed_events.hpp"
#include "formats/native/refusals.hpp"
#include "play/round.hpp"

namespace sweeper::formats {
namespace {

// Version 2 adds floods that clear flags, and dates before 1970; version 3 the later rules; version
// 4 puzzles and notes. A game is written in the oldest version that holds it.
constexpr int newest_version = 4;
constexpr std::size_t longest_puzzle_id = 64;
constexpr std::uint64_t latest_start = std::uint64_t{1} << 50;

// These share a number with the rules' toggles.
enum Switch : std::uint8_t {
    retry_bit = 4,
    left_chords_bit = 8,
    layout_bit = 16,
    floods_clear_flags_bit = 32,
};
constexpr unsigned first_switches = retry_bit | left_chords_bit | layout_bit;
constexpr unsigned own_switches = first_switches | floods_clear_flags_bit;

static_assert(masks_fit(&Rule::replay_mask, own_switches, Rule::Kind::toggle));
static_assert(later_rules.size() == 4,
              "Version 3 holds no more. Raise the version, and skip the new rule in older files");

template <class Value>
Value read_up_to(ByteReader& in, Value highest) {
    return static_cast<Value>(in.varint(static_cast<std::uint64_t>(highest)));
}

template <class... Values>
void put_varints(std::string& out, Values... values) {
    (put_varint(out, static_cast<std::uint64_t>(values)), ...);
}

void put_cell_list(std::string& out, std::span<const int> cells) {
    put_varint(out, cells.size());
    int next = 0;
    for (const int index : cells) {
        put_varint(out, index - next);
        next = index + 1;
    }
}

std::vector<int> read_cell_list(ByteReader& in, Grid grid) {
    std::vector<int> cells;
    int next = 0;
    for (int count = read_up_to(in, grid.cells()); count > 0; --count) {
        next += read_up_to(in, grid.cells());
        if (next >= grid.cells()) in.fail_as_damaged();
        cells.push_back(next++);
    }
    return cells;
}

void put_cells_where(std::string& out, const Layout& layout, bool (Layout::*is_listed)(int) const) {
    std::vector<int> cells;
    for (int index = 0; index < layout.grid().cells(); ++index) {
        if ((layout.*is_listed)(index)) cells.push_back(index);
    }
    put_cell_list(out, cells);
}

void put_layout(std::string& out, const Layout& layout, const Rules& rules) {
    if (rules.shape == Shape::drawn) put_cells_where(out, layout, &Layout::is_hole);
    if (rules.silent > 0) put_cells_where(out, layout, &Layout::is_muted);
    put_cells_where(out, layout, &Layout::is_mine);
}

Layout read_layout(ByteReader& in, const Rules& rules) {
    Layout layout(rules.grid, rules.shape);
    const auto cells_if = [&](bool listed) {
        std::vector<int> cells = listed ? read_cell_list(in, rules.grid) : std::vector<int>{};
        for (const int index : cells) {
            if (layout.is_hole(index)) in.fail_as_damaged();
        }
        return cells;
    };
    for (const int index : cells_if(rules.shape == Shape::drawn)) layout.cut_hole(index);
    for (const int index : cells_if(rules.silent > 0)) layout.set_muted(index);
    for (const int index : cells_if(true)) layout.set_mine(index);
    return layout;
}

void put_optional_cell(std::string& out, std::optional<Point> cell, Grid grid) {
    put_varint(out, cell ? grid.index(*cell) + 1 : 0);
}

std::optional<Point> read_optional_cell(ByteReader& in, Grid grid) {
    const int code = read_up_to(in, grid.cells());
    return code == 0 ? std::nullopt : std::optional(grid.point(code - 1));
}

void put_start(std::string& out, std::optional<std::int64_t> start, int version) {
    put_varint(out, start ? std::abs(*start) + 1 : 0);
    if (start && version > 1) put_varint(out, *start < 0 ? 1 : 0);
}

std::optional<std::int64_t> read_start(ByteReader& in, int version) {
    const auto stored = static_cast<std::int64_t>(in.varint(latest_start));
    if (stored == 0) return std::nullopt;
    const bool before_1970 = version > 1 && in.varint(1) == 1;
    return before_1970 ? 1 - stored : stored - 1;
}

void put_setup(std::string& out, const play::Setup& setup, int version) {
    const Rules& rules = setup.rules;
    unsigned switches = (setup.retry ? retry_bit : 0) | (setup.left_chords ? left_chords_bit : 0) |
                        (setup.layout ? layout_bit : 0) |
                        (setup.floods_clear_flags ? floods_clear_flags_bit : 0);
    for (const Rule& rule : early_rules) {
        if (rule.kind != Rule::Kind::toggle) {
            put_varint(out, rule.in(rules));
        } else if (rule.in(rules) != 0) {
            switches |= rule.replay_mask;
        }
    }
    for (const Rule& rule : later_rules) {
        if (version > 2) put_varint(out, rule.in(rules));
    }
    put_varints(out, switches, setup.seed, setup.source, setup.practice, setup.cell_size);
    put_optional_cell(out, setup.start, rules.grid);
    if (setup.layout) put_layout(out, *setup.layout, rules);
    if (setup.source != play::Source::puzzle) return;
    put_varint(out, setup.puzzle.size());
    out += setup.puzzle;
    put_cell_list(out, setup.given);
}

void read_puzzle(ByteReader& in, play::Setup& setup) {
    setup.puzzle = in.take(in.varint(longest_puzzle_id));
    setup.given = read_cell_list(in, setup.rules.grid);
    if (!setup.layout || setup.start || setup.given.empty()) in.fail_as_damaged();
    for (const int index : setup.given) {
        if (!setup.layout->is_safe(index)) in.fail_as_damaged();
    }
}

int oldest_version_for(const Replay& replay) {
    const auto& [setup, events, rulings] = replay.recording;
    const auto is_later = [](const play::Event& event) {
        return event.kind >= play::EventKind::set_aside;
    };
    if (setup.source == play::Source::puzzle || std::any_of(events.begin(), events.end(), is_later))
        return 4;
    if (uses_later_rules(setup.rules)) return 3;
    return setup.floods_clear_flags || replay.started.value_or(0) < 0 ? 2 : 1;
}

play::Setup read_setup(ByteReader& in, int version) {
    play::Setup setup;
    Rules& rules = setup.rules;
    unsigned known_switches = version == 1 ? first_switches : own_switches;
    for (const Rule& rule : early_rules) {
        // A number out of range is left for require_playable(), which names it.
        if (rule.kind == Rule::Kind::number) rule.set(rules, read_up_to(in, INT32_MAX));
        if (rule.kind == Rule::Kind::choice) rule.set(rules, read_up_to(in, rule.highest));
        known_switches |= rule.replay_mask;
    }
    for (const Rule& rule : later_rules) {
        if (version > 2) rule.set(rules, read_up_to(in, rule.highest));
    }
    require_playable(rules);

    const unsigned switches = read_up_to(in, known_switches);
    if ((switches & ~known_switches) != 0) in.fail_as_damaged();
    for (const Rule& rule : rule_table) {
        if ((switches & rule.replay_mask) != 0) rule.set(rules, 1);
    }
    setup.retry = (switches & retry_bit) != 0;
    setup.left_chords = (switches & left_chords_bit) != 0;
    setup.floods_clear_flags = (switches & floods_clear_flags_bit) != 0;
    setup.seed = in.varint();
    setup.source = read_up_to(in, version > 3 ? play::Source::puzzle : play::Source::imported);
    setup.practice = read_up_to(in, play::Practice::from_replay);
    setup.cell_size = read_up_to(in, play::max_cell_size);
    if (setup.cell_size == 0) in.fail_as_damaged();
    setup.start = read_optional_cell(in, rules.grid);
    if ((switches & layout_bit) != 0) setup.layout = read_layout(in, rules);

    const bool starts_on_hole =
        setup.start && (setup.layout ? setup.layout->is_hole(rules.grid.index(*setup.start))
                                     : is_cut_out(rules.grid, rules.shape, *setup.start));
    if (starts_on_hole || (rules.shape == Shape::drawn && !setup.layout)) in.fail_as_damaged();
    if (setup.source == play::Source::puzzle) read_puzzle(in, setup);
    return setup;
}

void put_rulings(std::string& out, const play::Recording& recording, std::size_t from) {
    const std::span<const play::RecordedRuling> rulings = recording.rulings_from(from);
    put_varint(out, rulings.size());
    std::size_t next = from;
    for (const play::RecordedRuling& ruling : rulings) {
        put_varints(out, ruling.event - next, ruling.kind);
        put_optional_cell(out, ruling.missed_safe, recording.setup.rules.grid);
        put_cell_list(out, ruling.toggled);
        if (recording.setup.rules.silent > 0) put_cell_list(out, ruling.muted);
        next = ruling.event + 1;
    }
}

void read_rulings(ByteReader& in, play::Recording& recording, std::size_t from) {
    const Grid grid = recording.setup.rules.grid;
    std::size_t next = from;
    std::uint64_t count = in.varint();
    require_few_rulings(count);
    for (; count > 0; --count) {
        play::RecordedRuling ruling;
        ruling.event = next + read_up_to(in, recording.events.size());
        if (ruling.event >= recording.events.size()) in.fail_as_damaged();
        ruling.kind = read_up_to(in, dealer::RulingKind::undecided);
        ruling.missed_safe = read_optional_cell(in, grid);
        if (ruling.kind == dealer::RulingKind::punished && !ruling.missed_safe) {
            in.fail_as_damaged();
        }
        ruling.toggled = play::CellList(read_cell_list(in, grid));
        if (recording.setup.rules.silent > 0)
            ruling.muted = play::CellList(read_cell_list(in, grid));
        next = ruling.event + 1;
        recording.rulings.push_back(std::move(ruling));
    }
}

}  // namespace

void require_rulings_fit(const play::Recording& recording) {
    try {
        play::Rerun(recording).run_to(play::all_events);
    } catch (const std::logic_error&) {
        throw Error({"replay.bad_rulings"});
    }
}

std::string encode_continuation(const play::Recording& recording, std::size_t from) {
    std::string out;
    const std::vector<play::Event> events(
        recording.events.begin() + static_cast<std::ptrdiff_t>(from), recording.events.end());
    pack_events(out, events);
    put_rulings(out, recording, from);
    return out;
}

void decode_continuation(ByteReader& in, play::Recording& recording) {
    const std::size_t from = recording.events.size();
    const std::vector<play::Event> events = unpack_events(in);
    if (!events.empty() && events.front().time < recording.length()) in.fail_as_damaged();
    recording.events.insert(recording.events.end(), events.begin(), events.end());
    read_rulings(in, recording, from);
    in.require_end();
}

std::string encode_replay(const Replay& replay) {
    const int version = oldest_version_for(replay);
    std::string out(msreplay_signature);
    put_varint(out, version);
    for (const std::string* label : {&replay.player, &replay.program, &replay.country}) {
        put_varint(out, label->size());
        out += *label;
    }
    put_start(out, replay.started, version);
    put_setup(out, replay.recording.setup, version);
    pack_events(out, replay.recording.events);
    put_rulings(out, replay.recording, 0);
    return out;
}

Replay decode_replay(std::string_view bytes) {
    ByteReader in(bytes);
    if (in.take(msreplay_signature.size()) != msreplay_signature) fail_as_other_format("MSREPLAY");
    const int version = read_up_to(in, INT32_MAX);
    if (version < 1 || version > newest_version) fail_as_unknown_version("MSREPLAY", version);
    Replay replay;
    for (std::string* label : {&replay.player, &replay.program, &replay.country}) {
        *label = in.take(in.varint());
    }
    replay.started = read_start(in, version);
    replay.recording.setup = read_setup(in, version);
    replay.recording.events = unpack_events(in);
    read_rulings(in, replay.recording, 0);
    in.require_end();
    require_rulings_fit(replay.recording);
    return replay;
}

}  // namespace sweeper::formats
