#pragma once

#include "play/round.hpp"

namespace sweeper::test {

// Any inputs, on and around a small board, with any rules for the marks.
inline play::Round random_round(Seed seed, int lives = 3) {
    Random random(seed);
    const Grid grid{4 + random.below(5), 3 + random.below(5)};
    play::Round round({.rules = {.grid = grid,
                                 .mines = 2 + random.below(grid.cells() / 5),
                                 .lives = lives,
                                 .question_marks = random.below(2) == 0},
                       .seed = seed,
                       .left_chords = random.below(2) == 0,
                       .cell_size = 16 + 8 * random.below(3)});
    const int size = round.setup().cell_size;
    play::Event event{.time = random.below(100'000)};
    for (int count = random.below(300); count > 0; --count) {
        event.time += random.below(400) - 20;
        event.kind = round.paused() && random.below(2) == 0
                         ? play::EventKind::resume
                         : static_cast<play::EventKind>(random.below(play::event_kinds));
        event.at = {random.below(grid.width * size + 8) - 4,
                    random.below(grid.height * size + 8) - 4};
        round.play(event);
    }
    return round;
}

}  // namespace sweeper::test
