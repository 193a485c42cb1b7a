#include "formats/community/imported.hpp"

#include <algorithm>

namespace sweeper::formats {

void require_mine_count(const Layout& layout, int stated) {
    if (layout.mines() == stated) return;
    throw Error({"replay.mine_count", {{"stated", stated}, {"found", layout.mines()}}});
}

Layout read_mine_list(ByteReader& in, Grid grid, int mines, MineOrder order, int base) {
    require_playable({.grid = grid, .mines = mines});
    in.require(2 * static_cast<std::uint64_t>(mines));
    Layout layout(grid);
    for (int count = 0; count < mines; ++count) {
        Point mine{in.u8() - base, in.u8() - base};
        if (order == MineOrder::row_first) std::swap(mine.x, mine.y);
        if (!grid.contains(mine)) throw Error({"replay.mine_off_board"});
        layout.set_mine(grid.index(mine));
    }
    require_mine_count(layout, mines);
    return layout;
}

Layout read_sized_mine_list(ByteReader& in, int base) {
    const Grid grid{in.u8(), in.u8()};
    const int mines = in.u16();
    return read_mine_list(in, grid, mines, MineOrder::column_first, base);
}

Layout read_mine_bitmap(ByteReader& in, Grid grid) {
    const std::string_view bits = in.take((grid.cells() + 7) / 8);
    Layout layout(grid);
    for (int index = 0; index < grid.cells(); ++index) {
        if ((bits[index / 8] & 0x80 >> index % 8) != 0) layout.set_mine(index);
    }
    return layout;
}

play::Setup imported_setup(Layout layout, bool question_marks, int cell_size) {
    const Rules rules{.grid = layout.grid(),
                      .mines = layout.mines(),
                      .lives = 1,
                      .first_click = FirstClick::safe,
                      .question_marks = question_marks};
    return {.rules = rules,
            .source = play::Source::imported,
            .layout = std::move(layout),
            .cell_size = cell_size};
}

void apply_community_mode(int mode, play::Setup& setup) {
    if (mode > static_cast<int>(CommunityMode::last_cascading)) return;
    if (mode >= static_cast<int>(CommunityMode::first_cascading)) {
        throw Error({"replay.other_rules", {{"rule", "mode " + std::to_string(mode)}}});
    }
    Rules& rules = setup.rules;
    switch (static_cast<CommunityMode>(mode)) {
    case CommunityMode::known_board: setup.retry = true; break;
    case CommunityMode::no_guess:
    case CommunityMode::strict_no_guess:
    case CommunityMode::lenient_no_guess: rules.mode = Mode::no_guess; [[fallthrough]];
    case CommunityMode::first_click_opens: rules.first_click = FirstClick::opening; break;
    case CommunityMode::strict: rules.mode = Mode::strict; break;
    case CommunityMode::fair: rules.mode = Mode::fair; break;
    default: break;
    }
}

std::optional<std::int64_t> plausible_date(std::uint64_t unix_millis) {
    constexpr std::uint64_t year = 365ULL * 24 * 60 * 60 * 1000;
    if (unix_millis < year || unix_millis > 8029 * year) return std::nullopt;
    return static_cast<std::int64_t>(unix_millis);
}

void add_event(std::vector<play::Event>& events, play::Event event) {
    require_few_events(events.size() + 1);
    events.push_back(event);
}

std::vector<play::Event> tidy_events(std::vector<play::Event> events) {
    if (events.empty()) throw Error({"replay.no_events"});
    // Arbiter can stamp the first press later than its release, which is what starts the clock.
    const auto release = std::find_if(events.begin(), events.end(), [](const play::Event& event) {
        return event.kind == play::EventKind::left_up;
    });
    if (release != events.end()) {
        for (auto early = events.begin(); early != release; ++early) {
            early->time = std::min(early->time, release->time);
        }
    }

    const Millis origin = events.front().time;
    play::Event last;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < events.size(); ++index) {
        play::Event event = events[index];
        event.time = std::max(last.time, event.time - origin);
        if (!has_position(event.kind)) event.at = last.at;
        const bool at_either_end = index == 0 || index + 1 == events.size();
        if (at_either_end || event.kind != play::EventKind::pointer_move || event.at != last.at) {
            events[kept++] = event;
        }
        last = event;
    }
    events.resize(kept);
    return events;
}

}  // namespace sweeper::formats
