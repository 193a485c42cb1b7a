#pragma once

#include <optional>

#include "coach/proof/pattern.hpp"
#include "coach/proof/step.hpp"
#include "solver/count/budget.hpp"
#include "solver/deduce/position.hpp"

namespace sweeper::play {
class Round;
}

namespace sweeper::coach {

struct Hint {
    enum class Kind : std::uint8_t { safe, mine, guess };

    Kind kind = Kind::guess;
    Pattern pattern = Pattern::guess;
    Cells cells;
    // The numbers from which `cells` follow, with those behind known mines. None can be left out.
    Cells because;
    bool uses_total = false;
    bool wrong_flag = false;  // one of the safe cells has a flag
    double risk = 0;          // of a mine, in a guess
    // False when the budget ran out. A proof still holds but may cite more than it needs; for a
    // guess, a proof may have been missed and the risk is an estimate.
    bool exact = true;
    std::vector<Step> steps;          // never empty
    std::vector<Message> grid_terms;  // what the steps say of the grid, for the nudge too

    Message title() const;
    // Where to look, without the answer: one step that only circles numbers.
    Step nudge() const;
    // Whether a guess at this risk was as good as this one, to the precision that is shown.
    bool is_matched_by(double other_risk) const { return other_risk <= risk + 0.0005; }
};

constexpr std::string_view name_of(Hint::Kind kind) {
    constexpr std::array<std::string_view, 3> names{"safe", "mine", "guess"};
    return names[static_cast<int>(kind)];
}

// What is known of the player, besides the position.
struct Query {
    std::optional<Point> focus;       // where they work
    bool safe_cells_only = false;     // they place no flags, so a mine is no help
    std::optional<Point> safe_start;  // the rules keep this first click safe
    bool guesses_are_spared = false;  // the mode keeps a forced guess safe
    bool reads_page_by_page = false;  // so a long proof of a wrong flag can wait for a short hint
};

Query query_for(const play::Round& round);

// A wrong flag if one is proven, or else the simplest proof, or else the best guess. Flags
// prove nothing, but a flagged mine that is provable is spoken of as known; the steps find every
// other cell that they build on. Gives nothing if no layout fits, if nothing is left to do, or if
// the budget is cancelled.
std::optional<Hint> find_hint(const solver::Position& position, const Query& query = {},
                              const solver::Budget& budget = {});

// The proof that one covered cell is safe or a mine, if there is one.
std::optional<Hint> explain_cell(const solver::Position& position, int cell,
                                 const solver::Budget& budget = {});

}  // namespace sweeper::coach
