#pragma once

#include "engine/random.hpp"
#include "play/round.hpp"
#include "session/records/ended_game.hpp"
#include "store/history/history.hpp"

namespace sweeper::test {

// Ranked expert games with made-up figures, an hour apart up to `last`. A third are won. All share
// one replay, which is that of a single click unless another is given.
inline void fill_with_expert_games(const platform::Path& data_folder, int count, std::int64_t last,
                                   std::optional<play::Recording> replay = {}) {
    if (!replay) {
        play::Round round({.rules = play::ranked_rules(play::ranked_boards[2]), .seed = 1});
        round.play({0, play::EventKind::open, {8, 8}});
        replay = round.recording();
    }
    store::History history(data_folder);
    const store::EndedGame model = session::own_game({*replay}, 0);
    Random random(1);
    for (int made = 0; made < count;) {
        std::vector<store::EndedGame> batch(std::min(1000, count - made), model);
        for (store::EndedGame& game : batch) {
            const bool won = random.below(3) == 0;
            game.token = game.fingerprint = random.next();
            game.record.started = last - std::int64_t{count - ++made} * 3'600'000;
            game.record.outcome = won ? store::Outcome::won : store::Outcome::lost;
            game.record.no_best_time =
                won ? std::nullopt : std::optional(store::NoBestTime::not_won);
            play::Metrics& metrics = game.record.metrics;
            metrics.time = 50'000 + random.below(40'000) + random.below(40'000);
            metrics.board.bbbv = 120 + random.below(50) + random.below(50);
            metrics.board.bbbv_solved = won ? metrics.board.bbbv : random.below(100);
            metrics.clicks.left = 160 + random.below(90);
            metrics.effective.right = random.below(2);
        }
        history.import_games(batch);
    }
}

}  // namespace sweeper::test
