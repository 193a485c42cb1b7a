#pragma once

#include "formats/native/replay.hpp"
#include "store/history/history.hpp"

namespace sweeper::session {

// The other games in the history that were played on this one's mines, the latest first.
struct Rival {
    store::GameRecord record;
    formats::Replay replay;
};
std::vector<Rival> rivals_of(const formats::Replay& replay, store::History& history);

bool have_the_same_mines(const formats::Replay& one, const formats::Replay& other);

}  // namespace sweeper::session
