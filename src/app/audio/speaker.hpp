#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <span>

#include "app/audio/sounds.hpp"
#include "base/worker.hpp"

namespace sweeper::app {

// How long the audio device stays open after a sound.
struct Silences {
    std::chrono::seconds usual{4};
    // Bluetooth and HDMI outputs take a moment to wake, and lose the start of the sound.
    std::chrono::seconds in_play{60};
};

// Plays sounds without ever making the caller wait. An open audio device wakes the process about
// ninety times a second, so a thread opens it for a sound and closes it after a silence. With no
// device, nothing is heard and nothing else changes.
class Speaker {
public:
    explicit Speaker(Silences silences = {}) : silences_(silences) {}

    // From 0 to 1, for all that is sounding when the next sound starts. Without one, it is mute.
    void set_volume(std::optional<float> volume) { next_volume_ = volume; }

    void play(Sound sound);

    // While a game is in play, an open device waits for the longer silence.
    void expect_more(bool in_play) { expects_more_ = in_play && next_volume_; }

    bool has_device_open() const { return device_open_; }

private:
    void serve();
    void play_until_silence(Sound first, bool audible);
    std::optional<Sound> next_before_silence(bool audible);
    void mix(std::span<float> output);

    Silences silences_;
    std::optional<float> next_volume_;
    std::atomic<bool> expects_more_ = false;
    std::atomic<bool> device_open_ = false;
    std::array<std::vector<float>, sound_count> samples_;  // made by the thread

    std::mutex mutex_;                            // guards the two below
    std::vector<std::span<const float>> voices_;  // what is left of each playing sound
    float volume_ = 1;

    // Last, so that its thread ends before the rest goes.
    Worker<Sound> worker_{[this] { serve(); }};
};

}  // namespace sweeper::app
