#include <gtest/gtest.h>

#include "app/headless_app.hpp"

namespace sweeper::app {
namespace {

constexpr std::array<Rect, 2> halves{{{0, 0, 640, 600}, {640, 100, 640, 500}}};

// Two boards of one size, as in a race: one untouched, and one all open.
class TwoStages : public testing::TestWithParam<int> {
protected:
    TwoStages() {
        app.resize(1280, 600);
        std::fill(boards[1].cells.begin(), boards[1].cells.end(), Cell::zero);
        for (const int side : {0, 1}) {
            stages[side].emplace(
                canvas, [side] { return halves[side]; }, boards[side],
                [] { return Panel{.headline = "Race"}; });
            stages[side]->reset(boards[side]);
        }
    }

    // The pixels of one half, when these stages are drawn.
    std::vector<Uint32> pixels_of(int half, std::initializer_list<int> drawn) {
        canvas.begin_frame();
        for (const int side : drawn) stages[side]->draw({.board = boards[side]});
        app.parts().window.repaint_all();
        app.parts().window.present(canvas.list());

        const SDL_Rect area = canvas.pixels(halves[half]);
        std::vector<Uint32> pixels;
        for (int y = area.y; y < area.y + area.h; ++y) {
            const Uint32* row = pixel_row(*SDL_GetWindowSurface(app.window()), y) + area.x;
            pixels.insert(pixels.end(), row, row + area.w);
        }
        return pixels;
    }

    void expect_each_as_if_alone() {
        for (const int side : {0, 1}) {
            const std::vector<Uint32> alone = pixels_of(side, {side});
            EXPECT_TRUE(alone != pixels_of(side, {}));
            EXPECT_TRUE(alone == pixels_of(side, {0, 1}));
            EXPECT_TRUE(pixels_of(side, {1 - side}) == pixels_of(side, {}));
        }
    }

    test::HeadlessApp app;
    Canvas& canvas = app.parts().canvas;
    Grid grid{GetParam(), GetParam()};
    std::array<Board, 2> boards{Board({.grid = grid}), Board({.grid = grid})};
    std::array<std::optional<Stage>, 2> stages;
};

TEST_P(TwoStages, ShareAWindowWithoutTouchingEachOther) {
    expect_each_as_if_alone();
    for (std::optional<Stage>& stage : stages)
        stage->handle({.kind = Input::Kind::key_down, .key = SDLK_z});
    expect_each_as_if_alone();
    canvas.forget_textures();
    expect_each_as_if_alone();
}

TEST_P(TwoStages, FindTheirOwnCells) {
    const Vec corner = stages[1]->cell_rect({1, 2}).centre();
    EXPECT_TRUE(halves[1].contains(corner));
    EXPECT_EQ(stages[1]->cell_at(corner), (Point{1, 2}));
    EXPECT_FALSE(stages[0]->cell_at(corner));
}

// The larger has a minimap, and is drawn as dots when it is all in view.
INSTANTIATE_TEST_SUITE_P(Sides, TwoStages, testing::Values(9, 300));

}  // namespace
}  // namespace sweeper::app
