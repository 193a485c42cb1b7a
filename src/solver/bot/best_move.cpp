#include "solver/bot/best_move.hpp"

#include "solver/bot/move_chooser.hpp"

namespace sweeper::solver {

std::optional<int> best_move(const Position& position, const Budget& budget) {
    Knowledge knowledge(position);
    const std::optional<MoveChooser::Decision> decision = MoveChooser().decide(knowledge, budget);
    if (!decision) return {};
    return knowledge.index_of(decision->site);
}

}  // namespace sweeper::solver
