#include "app/audio/speaker.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "support/eventually.hpp"

namespace sweeper::app {
namespace {

using namespace std::chrono_literals;

bool opens_and_closes(Silences silences, bool in_play) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Speaker speaker(silences);
    speaker.set_volume(1.0F);
    speaker.expect_more(in_play);
    const bool opened = test::eventually([&] {
        speaker.play(Sound::open);
        return speaker.has_device_open();
    });
    return opened && test::eventually([&] { return !speaker.has_device_open(); });
}

TEST(Speaker, DoesNotWaitForTheLongSilenceOutsideAGame) {
    EXPECT_TRUE(opens_and_closes({.usual = 1s, .in_play = 1h}, false));
}

TEST(Speaker, ClosesInAGameTooOnceTheLongSilenceIsOver) {
    EXPECT_TRUE(opens_and_closes({.usual = 1s, .in_play = 2s}, true));
}

}  // namespace
}  // namespace sweeper::app
