#include "dealer/ruling.hpp"

#include <stdexcept>

#include "engine/scatter.hpp"

namespace sweeper::dealer {

bool needs_ruling(const Game& game, Move move) {
    return move.action != Action::mark && game.check(move) == Refusal::none && !game.layout();
}

Ruling rule(const Game& game, Move move, Seed seed, Progress& /*progress*/) {
    if (!needs_ruling(game, move)) return {};
    const Rules& rules = game.rules();
    if (rules.mode != Mode::classic) throw std::invalid_argument("only classic boards are dealt");

    Random random(seed);
    const bool cramped = rules.first_click == FirstClick::opening &&
                         !has_room_for_opening(rules.grid, rules.mines, move.at);
    return {scatter(rules, move.at, random),
            cramped ? Verdict::no_room_for_opening : Verdict::none};
}

}  // namespace sweeper::dealer
