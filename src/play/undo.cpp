#include "play/undo.hpp"

#include "play/round.hpp"

namespace sweeper::play {

std::optional<Recording> without_last_move(const Recording& recording) {
    std::optional<std::size_t> last;
    bool assisted = false;  // the flags that an assist places are one move
    for (Rerun rerun(recording); !rerun.at_end();) {
        const EventKind kind = recording.events[rerun.position()].kind;
        assisted = kind == EventKind::assist || (assisted && kind == EventKind::mark);
        const EventResult event_result = rerun.step();
        if (kind == EventKind::assist || (event_result.moved() && !assisted))
            last = rerun.position() - 1;
    }
    if (!last) return std::nullopt;
    Recording earlier = recording.cut(*last);
    // Stars and cleared days can be had after an undo, but not from another's replay.
    const Source source = earlier.setup.source;
    if (earlier.setup.practice == Practice::none ||
        (source != Source::puzzle && source != Source::daily))
        earlier.setup.practice = Practice::undo;
    return earlier;
}

}  // namespace sweeper::play
