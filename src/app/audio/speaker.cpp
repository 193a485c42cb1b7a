#include "app/audio/speaker.hpp"

#include <SDL.h>

#include <algorithm>

namespace sweeper::app {
namespace {

class AudioDevice {
public:
    AudioDevice(SDL_AudioCallback callback, void* user) {
        // Unlike SDL_InitSubSystem, this shares no counters with the main thread.
        if (SDL_AudioInit(nullptr) != 0 || SDL_GetNumAudioDevices(0) == 0) return;
        SDL_AudioSpec wanted{};
        wanted.freq = sample_rate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 1;
        wanted.samples = 512;
        wanted.callback = callback;
        wanted.userdata = user;
        id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (is_open()) SDL_PauseAudioDevice(id_, 0);
    }

    ~AudioDevice() {
        if (is_open()) SDL_CloseAudioDevice(id_);
        SDL_AudioQuit();
    }

    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    bool is_open() const { return id_ != 0; }

private:
    SDL_AudioDeviceID id_ = 0;
};

}  // namespace

void Speaker::play(Sound sound) {
    if (!next_volume_) return;
    {
        const std::lock_guard lock(mutex_);
        volume_ = *next_volume_;
    }
    worker_.post(sound);
}

void Speaker::serve() {
    const SDL_AudioCallback callback = [](void* speaker, Uint8* bytes, int size) {
        static_cast<Speaker*>(speaker)->mix(
            {reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    while (const std::optional<Sound> first = worker_.next()) {
        const AudioDevice device(callback, this);
        device_open_ = device.is_open();
        play_until_silence(*first, device.is_open());
        device_open_ = false;
    }
    SDL_TLSCleanup();  // SDL frees its error text only for threads that it started
}

// Without a device it still waits for a silence, so that not every click looks for one.
void Speaker::play_until_silence(Sound first, bool audible) {
    for (int sound = 0; audible && sound < sound_count; ++sound) {
        if (samples_[sound].empty()) samples_[sound] = synthesise(static_cast<Sound>(sound));
    }
    for (std::optional<Sound> sound = first; sound; sound = next_before_silence(audible)) {
        const std::lock_guard lock(mutex_);
        if (audible) voices_.emplace_back(samples_[static_cast<int>(*sound)]);
    }
    const std::lock_guard lock(mutex_);
    voices_.clear();
}

// It waits in short spells, so that a pause or the game's end cuts the long silence short.
std::optional<Sound> Speaker::next_before_silence(bool audible) {
    for (auto silence = silences_.usual;; silence += silences_.usual) {
        const std::optional<Sound> sound = worker_.next(silences_.usual);
        if (sound || !audible || !expects_more_ || silence >= silences_.in_play) return sound;
    }
}

void Speaker::mix(std::span<float> output) {
    std::fill(output.begin(), output.end(), 0.0F);
    const std::lock_guard lock(mutex_);
    for (std::span<const float>& voice : voices_) {
        const std::size_t count = std::min(voice.size(), output.size());
        for (std::size_t i = 0; i < count; ++i) {
            output[i] = std::clamp(output[i] + voice[i] * volume_, -1.0F, 1.0F);
        }
        voice = voice.subspan(count);
    }
    std::erase_if(voices_, [](std::span<const float> voice) { return voice.empty(); });
}

}  // namespace sweeper::app
