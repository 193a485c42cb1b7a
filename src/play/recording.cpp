#include "play/recording.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweeper::play {
namespace {

// A mouse reports up to 8,000 positions a second. Twenty draw its path well enough.
constexpr Millis shortest_move_interval = 50;
constexpr int move_steps_per_cell = 4;

std::vector<int> differences(const std::optional<Layout>& before, const Layout& after) {
    std::vector<int> cells;
    for (int index = 0; index < after.grid().cells(); ++index) {
        if (after.is_mine(index) != (before && before->is_mine(index))) cells.push_back(index);
    }
    return cells;
}

std::vector<int> muted_cells(const Layout& layout) {
    std::vector<int> cells;
    for (int index = 0; std::ssize(cells) < layout.muted(); ++index) {
        if (layout.is_muted(index)) cells.push_back(index);
    }
    return cells;
}

}  // namespace

Recording Recording::cut(std::size_t count) const {
    const auto kept = static_cast<std::ptrdiff_t>(std::min(count, events.size()));
    const auto later =
        std::find_if(rulings.begin(), rulings.end(),
                     [&](const RecordedRuling& each) { return each.event >= count; });
    return {setup, {events.begin(), events.begin() + kept}, {rulings.begin(), later}};
}

std::span<const RecordedRuling> Recording::rulings_from(std::size_t event) const {
    const auto first =
        std::partition_point(rulings.begin(), rulings.end(),
                             [&](const RecordedRuling& each) { return each.event < event; });
    return std::span(rulings).subspan(static_cast<std::size_t>(first - rulings.begin()));
}

bool Recorder::awaits_origin() const {
    return recording_.events.empty() || recording_.events.back().kind == EventKind::restored;
}

bool Recorder::wants_move(const Event& move) const {
    if (awaits_origin()) return false;
    const Event& last = recording_.events.back();
    const std::int64_t distance = std::max(std::abs(std::int64_t{move.at.x} - last.at.x),
                                           std::abs(std::int64_t{move.at.y} - last.at.y));
    return move.time + shift_ - last.time >= shortest_move_interval &&
           distance * move_steps_per_cell >= recording_.setup.cell_size;
}

Millis Recorder::record(Event event, const dealer::Ruling& ruling,
                        const std::optional<Layout>& mines) {
    std::vector<Event>& events = recording_.events;
    if (awaits_origin()) shift_ = recording_.length() - event.time;
    // The time of `restored` is by neither origin, so it must not reach the clock.
    event.time = event.kind == EventKind::restored
                     ? recording_.length()
                     : std::max(recording_.length(), event.time + shift_);
    if (!has_position(event.kind)) event.at = events.empty() ? Pointer{} : events.back().at;

    RecordedRuling kept{events.size(), ruling.kind, ruling.missed_safe};
    if (ruling.layout) kept.toggled = CellList(differences(mines, *ruling.layout));
    if (ruling.layout && !mines) kept.muted = CellList(muted_cells(*ruling.layout));
    if (kept != RecordedRuling{events.size()}) recording_.rulings.push_back(std::move(kept));
    events.push_back(event);
    return event.time - shift_;
}

}  // namespace sweeper::play
