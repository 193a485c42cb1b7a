#include "play/waits.hpp"

#include <algorithm>
#include <utility>

#include "play/round.hpp"

namespace sweeper::play {

Recording without_waits(Recording recording) {
    constexpr Millis longest_wait_before_opening = 300;
    Rerun rerun(recording);
    while (!rerun.at_end() && !rerun.round().has_begun()) rerun.step();
    const std::size_t before_clock = rerun.position();

    bool clicked = false;
    bool paused = false;
    Millis recorded = 0;
    Millis shown = 0;
    Millis since_click = 0;
    for (std::size_t index = 0; index < recording.events.size(); ++index) {
        Event& event = recording.events[index];
        Millis wait = event.time - std::exchange(recorded, event.time);
        if (paused || !clicked) wait = 0;
        if (index < before_clock) wait = std::min(wait, longest_wait_before_opening - since_click);
        event.time = shown += wait;

        const bool is_click = has_position(event.kind) && event.kind != EventKind::pointer_move;
        since_click = is_click ? 0 : since_click + wait;
        clicked = clicked || is_click;
        if (pauses(event.kind)) paused = true;
        if (event.kind == EventKind::resume) paused = false;
    }
    return recording;
}

}  // namespace sweeper::play
