#include "solver/best_move.hpp"

#include "solver/player.hpp"

namespace sweeper::solver {

std::optional<int> best_move(const Position& position, const Budget& budget) {
    Knowledge knowledge(position);
    const std::optional<Player::Decision> decision = Player().decide(knowledge, budget);
    if (!decision) return {};
    return knowledge.index_of(decision->site);
}

}  // namespace sweeper::solver
