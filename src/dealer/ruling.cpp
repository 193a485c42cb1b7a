#include "dealer/ruling.hpp"

#include "dealer/guesses.hpp"
#include "dealer/no_guess/graded.hpp"
#include "dealer/no_guess/no_guess.hpp"
#include "engine/scatter.hpp"

namespace sweeper::dealer {
namespace {

Ruling lay_without_guess(const Rules& rules, Point first, Seed seed, Progress& progress) {
    const bool graded = rules.difficulty != Difficulty::any;
    Random random(seed);
    std::optional<Layout> layout =
        (graded ? deal_graded : deal_no_guess)(rules, first, random, progress);
    if (layout) return {std::move(layout)};
    return {.kind = RulingKind::no_board_found,
            .nearest_grade = graded ? nearest_grade(rules, first, seed, progress) : std::nullopt};
}

Ruling lay_at_random(Rules rules, Point first, Random& random) {
    Layout layout = scatter(rules, first, random);
    if (moves_mines(rules.mode) && layout.is_mine(rules.grid.index(first))) {
        // A first click that may be anything is a forced guess.
        rules.first_click = FirstClick::safe;
        return {scatter(layout.ground(), rules, first, random), RulingKind::spared};
    }
    const bool cramped =
        rules.first_click == FirstClick::opening && !has_room_for_opening(rules, first);
    return {std::move(layout), cramped ? RulingKind::no_room_for_opening : RulingKind::none};
}

Ruling rule_by_mode(const Game& game, Move move, Seed seed, Progress& progress) {
    if (game.layout()) return judge_guesses(game, move, seed, {.progress = &progress});
    if (game.rules().mode == Mode::no_guess)
        return lay_without_guess(game.rules(), move.at, seed, progress);
    Random random(seed);
    return lay_at_random(game.rules(), move.at, random);
}

}  // namespace

bool needs_ruling(const Game& game, Move move) {
    return move.action != Action::mark && game.check(move) == Refusal::none &&
           (!game.layout() || moves_mines(game.rules().mode));
}

Ruling rule(const Game& game, Move move, Seed seed, Progress& progress) {
    if (!needs_ruling(game, move)) return {};
    Ruling ruling = rule_by_mode(game, move, seed, progress);
    if (progress.cancelled) return {.kind = RulingKind::cancelled};
    progress.done = 1;
    return ruling;
}

}  // namespace sweeper::dealer
