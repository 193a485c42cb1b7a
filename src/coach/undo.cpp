#include "coach/undo.hpp"

#include "play/round.hpp"

namespace sweeper::coach {

std::optional<play::Recording> without_last_move(const play::Recording& recording) {
    std::optional<std::size_t> last;
    bool assisted = false;  // the flags that an assist places are one move
    for (play::Rerun rerun(recording); !rerun.at_end();) {
        const play::Input input = recording.events[rerun.position()].input;
        assisted = input == play::Input::assist || (assisted && input == play::Input::mark);
        const play::Step step = rerun.step();
        if (input == play::Input::assist || (step.moved() && !assisted))
            last = rerun.position() - 1;
    }
    if (!last) return std::nullopt;
    play::Recording earlier = recording.cut(*last);
    earlier.setup.practice = play::Practice::undo;
    return earlier;
}

}  // namespace sweeper::coach
