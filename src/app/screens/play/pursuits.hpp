#pragma once

#include "session/awards.hpp"
#include "session/journey.hpp"
#include "session/learning.hpp"
#include "session/race.hpp"

namespace sweeper::app {

// What a round may be part of, and so what the panel beside it may speak of.
struct Pursuits {
    const session::Learning& learning;
    session::Journey& journey;
    const session::Awards& awards;
    session::Race& race;
};

}  // namespace sweeper::app
