#pragma once

#include <array>
#include <mutex>
#include <span>

#include "app/audio/sounds.hpp"
#include "base/worker.hpp"

namespace sweeper::app {

// Plays sounds without ever making the caller wait. An open audio device wakes the process about
// ninety times a second, so a thread opens it for a sound and closes it after a silence. With no
// device, nothing is heard and nothing else changes.
class Speaker {
public:
    // From 0 to 1, for all that is sounding when the next sound starts. Without one, it is mute.
    void set_volume(std::optional<float> volume) { next_volume_ = volume; }

    void play(Sound sound);

private:
    void serve();
    void play_until_silence(Sound first, bool audible);
    void mix(std::span<float> output);

    std::optional<float> next_volume_;
    std::array<std::vector<float>, sound_count> samples_;  // made by the thread

    std::mutex mutex_;                            // guards the two below
    std::vector<std::span<const float>> voices_;  // what is left of each playing sound
    float volume_ = 1;

    // Last, so that its thread ends before the rest goes.
    Worker<Sound> worker_{[this] { serve(); }};
};

}  // namespace sweeper::app
