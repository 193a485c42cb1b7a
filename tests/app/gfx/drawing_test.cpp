#include <gtest/gtest.h>

#include <set>

#include "app/gfx/atlas.hpp"
#include "app/headless_app.hpp"

namespace sweeper::app {
namespace {

std::vector<Uint32> pixels_in(SDL_Surface& surface, SDL_Rect area) {
    std::vector<Uint32> pixels;
    for (int y = area.y; y < area.y + area.h; ++y) {
        pixels.insert(pixels.end(), pixel_row(surface, y) + area.x,
                      pixel_row(surface, y) + area.x + area.w);
    }
    return pixels;
}

// The rasteriser drops what it does not understand without a word.
TEST(Atlas, EveryFaceLooksDifferentInEveryTheme) {
    for (const std::string_view theme : theme_names) {
        const Surface sheet = face_sheet(load_theme(theme), 24);
        std::set<std::vector<Uint32>> pictures;
        for (int face = 0; face < face_count; ++face) {
            pictures.insert(pixels_in(*sheet, place_in_sheet(face, 24)));
        }
        EXPECT_EQ(std::ssize(pictures), face_count) << theme;
    }
}

TEST(Damage, RedrawingOnlyWhatChangedGivesTheWholeFrame) {
    constexpr SDL_Rect whole{0, 0, 300, 200};
    const Surface patched = make_surface(whole.w, whole.h);
    const Surface redrawn = make_surface(whole.w, whole.h);
    const auto paint = [](const Surface& target, const DrawList& list,
                          const std::vector<SDL_Rect>& areas) {
        const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(
            SDL_CreateSoftwareRenderer(target.get()));
        for (const SDL_Rect& area : areas) execute(list, area, *renderer);
        SDL_RenderFlush(renderer.get());
    };
    Random random(1);
    DrawList list(12, {.target = whole, .clip = whole});
    DamageTracker tracker;
    for (int frame = 0; frame < 100; ++frame) {
        DrawOp& op = list[1 + random.below(11)];
        op.target = {random.below(340) - 40, random.below(240) - 40, 1 + random.below(90),
                     1 + random.below(90)};
        op.tint = {static_cast<Uint8>(random.below(256)), 90, 200, 128};
        paint(patched, list, tracker.compare(list, whole.w, whole.h));
        paint(redrawn, list, {whole});
        ASSERT_TRUE(pixels_in(*patched, whole) == pixels_in(*redrawn, whole)) << frame;
        ASSERT_TRUE(tracker.compare(list, whole.w, whole.h).empty());
    }
}

TEST(Damage, APictureThatTheRendererLostIsDrawnAgain) {
    test::HeadlessApp app;
    SDL_Surface& screen = *SDL_GetWindowSurface(app.window());
    const SDL_Rect whole{0, 0, screen.w, screen.h};
    const std::vector<Uint32> picture = pixels_in(screen, whole);
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        SDL_FillRect(&screen, nullptr, 0);
        app.show();
        ASSERT_FALSE(pixels_in(screen, whole) == picture);
        app.send({.type = reset});
        EXPECT_TRUE(pixels_in(screen, whole) == picture) << reset;
    }
}

TEST(StageLayout, NothingCoversTheBoardOrLeavesTheWindow) {
    const auto apart = [](Rect a, Rect b) {
        return a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
    };
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        const Rect window{0, 0, static_cast<float>(640 + random.below(1400)),
                          static_cast<float>(480 + random.below(900))};
        const int longest = i % 4 == 0 ? max_side : 50;
        const Grid grid{1 + random.below(longest), 1 + random.below(longest)};
        const StageLayout layout =
            lay_out_stage(window, static_cast<float>(3 + random.below(6)) / 4, grid);
        ASSERT_TRUE(apart(layout.board, layout.panel) && apart(layout.board, layout.hud)) << i;
        for (const Rect part : {layout.hud, layout.board, layout.panel}) {
            ASSERT_TRUE(window.contains(part.corner()) &&
                        window.contains({part.right(), part.bottom()}))
                << i;
        }
    }
}

TEST(Sounds, AreShortAudibleAndNeverClip) {
    for (int sound = 0; sound < sound_count; ++sound) {
        const std::vector<float> samples = synthesise(static_cast<Sound>(sound));
        const auto [lowest, highest] = std::minmax_element(samples.begin(), samples.end());
        EXPECT_LT(samples.size(), 1.5 * sample_rate);
        EXPECT_GT(*highest, 0.05);
        EXPECT_LT(std::max(*highest, -*lowest), 1) << sound;
    }
}

TEST(Fonts, WrappedLinesFitAndLoseNothing) {
    test::HeadlessApp app;
    Fonts& fonts = app.parts().canvas.fonts();
    std::string joined;
    for (const std::string& line :
         fonts.wrap("a few words and anunbreakablylongword", style::body, 70)) {
        EXPECT_LE(fonts.width(line, style::body), 70);
        joined += line;
    }
    std::erase(joined, ' ');
    EXPECT_EQ(joined, "afewwordsandanunbreakablylongword");
}

}  // namespace
}  // namespace sweeper::app
