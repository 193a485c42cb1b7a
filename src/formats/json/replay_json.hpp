#pragma once

#include "formats/json/json.hpp"
#include "formats/native/replay.hpp"
#include "play/metrics.hpp"

namespace sweeper::formats {

// Every measure under its public name, the time in seconds.
Json metrics_json(const play::Metrics& metrics);

// Plays the replay and gives its board, outcome, measures and label.
Json replay_json(const Replay& replay);

// The same for a caller that has played it to `end` already.
Json replay_json(const Replay& replay, const play::Round& end);

}  // namespace sweeper::formats
