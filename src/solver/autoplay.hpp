#pragma once

#include <memory>

#include "engine/layout.hpp"

namespace sweeper::solver {

// Plays whole one-life games, with the guesses of best_move() but much faster than asking it for
// every move. Earlier games change only its speed. Use one for each thread.
class Autoplayer {
public:
    Autoplayer();
    ~Autoplayer();

    bool wins(const Layout& layout, Point start);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace sweeper::solver
