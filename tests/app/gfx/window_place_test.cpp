#include "app/gfx/window_place.hpp"

#include <gtest/gtest.h>

#include "engine/random.hpp"

namespace sweeper::app {
namespace {

TEST(StartingPlace, LeavesRoomForATitleBarOnAnyScreen) {
    Random random(3);
    for (int i = 0; i < 2000; ++i) {
        const SDL_Rect free{random.below(4000) - 2000, random.below(60), 640 + random.below(5000),
                            480 + random.below(2500)};
        const int unit = 1 + random.below(2);
        std::optional<SDL_Point> remembered;
        if (i % 2 == 0) remembered = {480 + random.below(5000), 360 + random.below(3000)};
        const SDL_Rect place = starting_place(free, static_cast<float>(unit), remembered);
        ASSERT_GT(place.x, free.x) << i;
        ASSERT_LT(place.x + place.w, free.x + free.w) << i;
        ASSERT_GE(place.y - 37 * unit, free.y) << i;
        ASSERT_LE(place.y + place.h + 37 * unit, free.y + free.h) << i;
    }
}

TEST(StartingPlace, GrowsWithALargeScreenUnlessASizeIsRemembered) {
    const auto size_on = [](int width, int height, float unit = 1,
                            std::optional<SDL_Point> remembered = {}) {
        const SDL_Rect place = starting_place({0, 0, width, height}, unit, remembered);
        return std::pair{place.w, place.h};
    };
    EXPECT_EQ(size_on(1920, 1080), std::pair(1180, 720));
    EXPECT_EQ(size_on(2560, 1440), std::pair(1475, 900));
    EXPECT_EQ(size_on(3840, 2160), std::pair(2360, 1440));
    EXPECT_EQ(size_on(2560, 1440, 1.5F), std::pair(1770, 1080));
    EXPECT_EQ(size_on(3840, 2160, 1, SDL_Point{800, 600}), std::pair(800, 600));
}

}  // namespace
}  // namespace sweeper::app
