#pragma once

#include "formats/json/json.hpp"
#include "formats/native/replay.hpp"
#include "play/metrics.hpp"

namespace sweeper::formats {

// Every measure under its public name, the time in seconds.
Json metrics_json(const play::Metrics& metrics);

// Plays the replay and gives its board, outcome, measures and label.
Json replay_json(const Replay& replay);

}  // namespace sweeper::formats
