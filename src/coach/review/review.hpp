#pragma once

#include "coach/review/guess_cost.hpp"
#include "coach/review/verdict.hpp"

namespace sweeper::coach {

// One move worth a second look.
struct Finding {
    enum class Kind : std::uint8_t {
        guess,          // nothing was provably safe
        needless_risk,  // something was
        provable_mine,
        wrong_flag,  // a chord hit a mine
        hesitation,
        wasted_click,
    };

    Kind kind = Kind::guess;
    std::size_t event = 0;  // the move's index in the recording
    Millis time = 0;        // on the round's clock
    int cell = 0;           // the one clicked
    double risk = 0;        // that the move hit a mine, going by what could be seen
    bool hit = false;
    Millis waited = 0;  // before a hesitation's move
    // What was waiting during a hesitation, or would have avoided a risk.
    std::optional<Pattern> pattern;
    std::optional<GuessCost> cost;  // of a guess, after weigh_guesses()

    Message describe() const;
    // Nothing for a guess that was as good as any.
    std::optional<Message> describe_cost() const;
};

constexpr std::string_view name_of(Finding::Kind kind) {
    constexpr std::array<std::string_view, 6> names{"guess",      "needless-risk", "provable-mine",
                                                    "wrong-flag", "hesitation",    "wasted-click"};
    return names[static_cast<int>(kind)];
}

// Wasted clicks beyond these are counted but not listed.
constexpr int most_wasted_clicks_listed = 50'000;

struct Review {
    std::vector<Finding> findings;  // in the order of their events
    int wasted_clicks = 0;
    // The chance of getting through every risk that was taken. It leaves out the guesses that the
    // mode kept safe.
    double survival = 1;
    bool exact = true;  // false when the budget ran out, so that risks are missing or estimated

    int count(Finding::Kind kind) const;
    int needless_risks() const;  // with the provable mines and the fatal chords
    std::vector<Message> summary() const;
};

// Gives nothing if the budget is cancelled.
std::optional<Review> review_game(const play::Recording& recording,
                                  const solver::Budget& budget = {});

// Gives the forced guesses their costs, as many as a few seconds allow. In a mode that keeps them
// safe they have none.
void weigh_guesses(Review& review, const play::Recording& recording,
                   const solver::Budget& budget = {});

// A finding in full, on the board as it was before its move. Empty if the budget is cancelled.
std::vector<Step> explain_finding(const play::Recording& recording, const Finding& finding,
                                  const solver::Budget& budget = {});

}  // namespace sweeper::coach
