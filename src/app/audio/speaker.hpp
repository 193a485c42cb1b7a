#pragma once

#include <array>
#include <mutex>
#include <span>

#include "app/audio/sounds.hpp"
#include "platform/worker.hpp"

namespace sweeper::app {

// Plays sounds without ever making the caller wait. An open audio device wakes the process about
// ninety times a second, so a thread opens it for a sound and closes it after a silence. With no
// device, nothing is heard and nothing else changes.
class Speaker {
public:
    // The volume, from 0 to 1, holds for all that is sounding.
    void play(Sound sound, float volume);

private:
    void serve();
    void play_until_silence(Sound first, bool audible);
    void mix(std::span<float> output);

    std::array<std::vector<float>, sound_count> samples_;  // made by the thread

    std::mutex mutex_;                            // guards the two below
    std::vector<std::span<const float>> voices_;  // what is left of each playing sound
    float volume_ = 1;

    // Last, so that its thread ends before the rest goes.
    platform::Worker<Sound> worker_{[this] { serve(); }};
};

}  // namespace sweeper::app
