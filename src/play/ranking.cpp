#include "play/ranking.hpp"

namespace sweeper::play {

std::optional<int> find_ranked_board(const Rules& rules) {
    for (int i = 0; i < static_cast<int>(ranked_boards.size()); ++i) {
        if (ranked_boards[i].grid == rules.grid && ranked_boards[i].mines == rules.mines) return i;
    }
    return std::nullopt;
}

bool is_ranked(const Setup& setup) {
    const std::optional<int> board = find_ranked_board(setup.rules);
    return board && setup.rules == ranked_rules(ranked_boards[*board]) && !setup.left_chords;
}

std::optional<Unranked> why_no_best_time(const Round& round) {
    const Setup& setup = round.setup();
    const Interruptions& interruptions = round.interruptions();
    if (round.board().state != State::won) return Unranked::not_won;
    if (interruptions.hints > 0) return Unranked::hint;
    if (interruptions.assisted) return Unranked::assist;
    if (setup.practice == Practice::undo) return Unranked::undo;
    if (setup.practice == Practice::from_replay) return Unranked::from_replay;
    if (interruptions.restored) return Unranked::restored;
    if (interruptions.paused) return Unranked::paused;
    if (setup.retry) return Unranked::retry;
    switch (setup.source) {
    case Source::chosen_board: return Unranked::chosen_board;
    case Source::chosen_seed: return Unranked::chosen_seed;
    case Source::daily: return Unranked::daily;
    case Source::imported: return Unranked::imported;
    case Source::fresh_seed: break;
    }
    return std::nullopt;
}

}  // namespace sweeper::play
