#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "dealer/ruling.hpp"
#include "play/event.hpp"
#include "play/setup.hpp"

namespace sweeper::play {

constexpr std::size_t all_events = std::numeric_limits<std::size_t>::max();

// Cells in rising order. Copies share them, as one list can hold millions.
class CellList {
public:
    CellList() = default;
    explicit CellList(std::vector<int> cells) {
        if (!cells.empty()) cells_ = std::make_shared<const std::vector<int>>(std::move(cells));
    }

    const int* begin() const { return cells_ ? cells_->data() : nullptr; }
    const int* end() const { return begin() + (cells_ ? cells_->size() : 0); }

    friend bool operator==(const CellList& a, const CellList& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::shared_ptr<const std::vector<int>> cells_;
};

// A ruling, with its mines as the difference from those that lay there before.
struct RecordedRuling {
    std::size_t event = 0;  // the index of the event that it answers
    dealer::RulingKind kind = dealer::RulingKind::none;
    std::optional<Point> missed_safe;
    CellList toggled;  // those that gained or lost a mine
    CellList muted;    // only where the mines are first laid

    friend bool operator==(const RecordedRuling&, const RecordedRuling&) = default;
};

// All that a round follows from.
struct Recording {
    Setup setup;
    std::vector<Event> events;            // times start at 0 and never fall
    std::vector<RecordedRuling> rulings;  // in the order of their events

    friend bool operator==(const Recording&, const Recording&) = default;

    // The time of the last event. Unlike the round's clock, it includes pauses.
    Millis length() const { return events.empty() ? 0 : events.back().time; }

    // The first `count` events with their rulings.
    Recording cut(std::size_t count) const;

    // The rulings of the event at this index and of those after it.
    std::span<const RecordedRuling> rulings_from(std::size_t event) const;
};

// Adds to a recording, turning the caller's times into the recording's.
class Recorder {
public:
    // The caller's times continue those of the recording, or have any origin if it is empty.
    explicit Recorder(Recording recording) : recording_(std::move(recording)) {}

    const Recording& recording() const { return recording_; }

    // Whether a pointer move is far enough from the last event, in time and space, to be kept.
    bool wants_move(const Event& move) const;

    // `mines` is the layout before the ruling. Returns the event's time by the caller's origin,
    // raised to that of the event before if it was earlier.
    Millis record(Event event, const dealer::Ruling& ruling, const std::optional<Layout>& mines);

private:
    bool awaits_origin() const;

    Recording recording_;
    Millis shift_ = 0;  // from the caller's times to the recording's
};

}  // namespace sweeper::play
