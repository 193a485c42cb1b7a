#include "play/playback.hpp"

#include <algorithm>
#include <iterator>

namespace sweeper::play {
namespace {

std::size_t events_between_snapshots(const Recording& recording, std::size_t bytes) {
    constexpr std::size_t shortest = 512;
    // A round holds the board, the mines twice, and a bit for each cell and a number for each flag.
    constexpr std::size_t bytes_per_flag = sizeof(int);
    const std::size_t cells = recording.setup.rules.grid.cells();
    const auto marks = static_cast<std::size_t>(
        std::count_if(recording.events.begin(), recording.events.end(), [](const Event& event) {
            return event.kind == EventKind::right_down || event.kind == EventKind::mark;
        }));
    const std::size_t each =
        sizeof(Rerun) + 3 * cells + cells / 8 + bytes_per_flag * std::min(marks, cells);
    return std::max(shortest, recording.events.size() / std::max<std::size_t>(1, bytes / each) + 1);
}

}  // namespace

Playback::Playback(Recording recording, std::size_t snapshot_bytes)
    : recording_(std::make_shared<const Recording>(std::move(recording))),
      current_(*recording_),
      snapshot_interval_(events_between_snapshots(*recording_, snapshot_bytes)),
      snapshots_{current_} {
    while (!current_.at_end()) {
        if (current_.step().gesture) clicks_.push_back(position());
        if (position() % snapshot_interval_ == 0) snapshots_.push_back(current_);
    }
    same_board_ = round().retry_setup();
    same_board_.practice = Practice::from_replay;
    current_ = snapshots_.front();
}

void Playback::seek_position(std::size_t position) {
    position = std::min(position, recording_->events.size());
    const Rerun& nearest = snapshots_[position / snapshot_interval_];
    // Playing on past a snapshot is cheaper than copying a large board.
    if (position < current_.position() || position - current_.position() > snapshot_interval_) {
        current_ = nearest;
    }
    current_.run_to(position);
    time_ = position == 0 ? 0 : recording_->events[position - 1].time;
}

void Playback::seek(Millis time) {
    time = std::clamp<Millis>(time, 0, length());
    const std::vector<Event>& events = recording_->events;
    const auto later = std::partition_point(events.begin(), events.end(),
                                            [&](const Event& event) { return event.time <= time; });
    seek_position(static_cast<std::size_t>(later - events.begin()));
    time_ = time;
}

void Playback::step_forward() {
    const auto next = std::upper_bound(clicks_.begin(), clicks_.end(), position());
    seek_position(next == clicks_.end() ? all_events : *next);
}

void Playback::step_back() {
    const auto here = std::lower_bound(clicks_.begin(), clicks_.end(), position());
    seek_position(here == clicks_.begin() ? 0 : *std::prev(here));
}

Pointer Playback::pointer() const {
    // After a longer gap the pointer had been resting.
    constexpr Millis longest_glide = 100;
    const std::vector<Event>& events = recording_->events;
    if (events.empty()) return {};
    if (position() == 0) return events.front().at;
    const Event& from = events[position() - 1];
    if (at_end()) return from.at;

    const Event& to = events[position()];
    const Millis start = std::max(from.time, to.time - longest_glide);
    const auto on_board = [&](Pointer at) {
        return cell_under(at, round().board().grid(), round().setup().cell_size).has_value();
    };
    // Some formats write one made-up position for all that are off the board.
    if (time_ <= start || !on_board(from.at) || !on_board(to.at)) return from.at;
    // Nor does it glide across the board when it has stepped over an edge that wraps.
    const Grid grid = round().board().grid();
    const int cell_size = round().setup().cell_size;
    if (shortest_way(from.at, to.at, grid, cell_size) !=
        Pointer{to.at.x - from.at.x, to.at.y - from.at.y})
        return from.at;
    const auto between = [&](int first, int last) {
        return first + static_cast<int>((last - first) * (time_ - start) / (to.time - start));
    };
    return {between(from.at.x, to.at.x), between(from.at.y, to.at.y)};
}

Recording Playback::play_from_here() const {
    const bool over = round().board().is_over();
    Recording cut = recording_->cut(over ? clicks_.back() - 1 : position());
    cut.setup.practice = Practice::from_replay;
    if (!over && round().clock().running()) {
        cut.events.push_back({time_, EventKind::pause, cut.events.back().at});
    }
    return cut;
}

}  // namespace sweeper::play
