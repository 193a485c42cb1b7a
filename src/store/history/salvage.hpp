#pragma once

#include "store/history/remains.hpp"

namespace sweeper::store {

struct Salvaged {
    int games = 0;
    int without_replay = 0;
    std::optional<Message> read_failure;  // so another try may find more
};

// Adds the games that can be read in a damaged history and are not there yet. The caller holds a
// transaction. Throws Error.
Salvaged salvage(const platform::Path& damaged, const Database& into, Retell retell);

}  // namespace sweeper::store
