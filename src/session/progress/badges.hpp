#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "store/history/history_index.hpp"
#include "store/profile/learning.hpp"

namespace sweeper::session {

// A badge, and how far a player has come towards it.
struct Badge {
    enum class Family : std::uint8_t { skill, speed, exploring, journey, daily };

    std::string_view name;  // in learning.json, and after "badge." in the string table
    Family family = Family::skill;
    int goal = 1;
    int done = 0;                  // at most the goal
    bool comes_of_winning = true;  // so a win's result is the place to announce it

    bool is_earned() const { return done == goal; }
};

constexpr std::array<std::string_view, 5> badge_family_names{"skill", "speed", "exploring",
                                                             "journey", "daily"};

// Whether a game's board or seed was the player's choice. The history's summary of a win names only
// its first advantage, so behind a hint or a pause it takes the replay to tell.
using WasChosen = std::function<bool(store::GameId)>;

// Every badge, family by family. They follow from the history, so old games earn them too; one
// that has been earned stays when its games are deleted.
std::vector<Badge> badges_of(const store::HistoryIndex& history, const store::Learnt& learnt,
                             const WasChosen& was_chosen = {});

}  // namespace sweeper::session
