#include "coach/undo.hpp"

#include "play/round.hpp"

namespace sweeper::coach {

std::optional<play::Recording> without_last_move(const play::Recording& recording) {
    std::optional<std::size_t> last;
    for (play::Rerun rerun(recording); !rerun.at_end();) {
        const play::Step step = rerun.step();
        if (step.move && step.result.accepted()) last = rerun.position() - 1;
    }
    if (!last) return std::nullopt;
    play::Recording earlier = recording.cut(*last);
    earlier.setup.practice = play::Practice::undo;
    return earlier;
}

}  // namespace sweeper::coach
