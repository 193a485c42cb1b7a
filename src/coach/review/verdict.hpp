#pragma once

#include "coach/proof/hint.hpp"
#include "play/round.hpp"

namespace sweeper::coach {

// Whose fault it was that a mine went off.
struct Verdict {
    enum class Kind : std::uint8_t {
        wrong_flag,     // a chord trusted it
        provable_mine,  // the numbers showed it
        needless_risk,  // another cell was provably safe
        forced_guess,
    };

    Kind kind = Kind::forced_guess;
    std::size_t event = 0;            // the move's index in the recording
    int cell = 0;                     // the mine
    double risk = 0;                  // that it was one
    Pattern missed = Pattern::guess;  // the proof that would have avoided it, if there was one
    std::vector<Step> steps;          // on the board as it was before the move

    Message title() const;
};

constexpr std::string_view name_of(Verdict::Kind kind) {
    constexpr std::array<std::string_view, 4> names{"wrong-flag", "provable-mine", "needless-risk",
                                                    "forced-guess"};
    return names[static_cast<int>(kind)];
}

// The index of the last event that set off a mine.
std::optional<std::size_t> last_hit(const play::Recording& recording);

// Judges a move by what could be seen before it. Gives nothing if the event set off no mine or the
// budget is cancelled. It tells of no hidden mine, so a game may go on after it.
std::optional<Verdict> judge_hit(const play::Recording& recording, std::size_t event,
                                 const solver::Budget& budget = {});

// The same for one hit after another. The rerun must not be past the event.
std::optional<Verdict> judge_hit(play::Rerun& rerun, std::size_t event,
                                 const solver::Budget& budget = {});

}  // namespace sweeper::coach
