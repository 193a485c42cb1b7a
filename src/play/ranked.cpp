#include "play/ranked.hpp"

namespace sweeper::play {

std::optional<int> find_ranked_board(const Rules& rules) {
    if (rules.shape != Shape::full || rules.silent > 0) return std::nullopt;
    for (int i = 0; i < static_cast<int>(ranked_boards.size()); ++i) {
        if (ranked_boards[i].grid == rules.grid && ranked_boards[i].mines == rules.mines) return i;
    }
    return std::nullopt;
}

bool is_ranked(const Setup& setup) {
    const std::optional<int> board = find_ranked_board(setup.rules);
    return board && setup.rules == ranked_rules(ranked_boards[*board]) && !setup.left_chords;
}

}  // namespace sweeper::play
