#pragma once

#include <cstdint>
#include <vector>

#include "play/round.hpp"

namespace sweeper::app {

enum class Sound : std::uint8_t { open, flood, flag, unflag, hit, loss, win };

constexpr int sound_count = static_cast<int>(Sound::win) + 1;
constexpr int sample_rate = 44100;

// For an event whose move was made. `board` is the board after it.
Sound sound_of(const play::EventResult& event_result, const Board& board);

// Mono samples from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace sweeper::app
