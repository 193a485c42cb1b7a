#include <gtest/gtest.h>

#include "app/gfx/atlas.hpp"
#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

constexpr Rules on_hexagons{.grid = {.kind = GridKind::hex}};
constexpr Rules on_a_torus{.grid = {.kind = GridKind::wrap}};

// Wherever a tile has colour, a click is on that cell, and no pixel between cells is on none.
TEST(Hexagons, AreHitExactlyWhereTheyAreDrawn) {
    const Grid grid{5, 5, GridKind::hex};
    for (const int tile : {12, 17, 26, 41, 60}) {
        const app::Tiling tiling(grid, tile);
        const auto side = static_cast<int>(tiling.side());
        const app::Surface sprites =
            sprite_sheet(app::load_theme("dark"), side, app::Tile::hexagon);
        const SDL_Rect sprite = app::place_in_sheet(static_cast<int>(app::Sprite::covered), side);
        for (const Point cell : {Point{2, 2}, Point{2, 3}}) {
            const app::Rect square = tiling.square_of(cell);
            int drawn = 0;
            int hit = 0;
            for (int pixel = 0; pixel < side * side; ++pixel) {
                const SDL_Point in{pixel % side, pixel / side};
                const SDL_Point at{static_cast<int>(square.x) + in.x,
                                   static_cast<int>(square.y) + in.y};
                const bool is_hit = tiling.slot_at(at) == cell;
                const bool is_drawn =
                    app::pixel_row(*sprites, sprite.y + in.y)[sprite.x + in.x] >> 24 > 200;
                ASSERT_TRUE(is_hit || !is_drawn) << tile << ' ' << in.x << ' ' << in.y;
                ASSERT_TRUE(!is_hit || play::cell_under(tiling.pointer_at(at, cell, cell, 16), grid,
                                                        16) == cell);
                drawn += is_drawn ? 1 : 0;
                hit += is_hit ? 1 : 0;
            }
            EXPECT_NEAR(hit, tile * tiling.row_pitch(), tile / 4.0);
            EXPECT_GT(drawn, hit * 0.7);
        }
    }
}

TEST(Hexagons, TheTipOfOneIsNotItsNeighboursCornerAndAHoleTakesNoClick) {
    HeadlessApp app(setup_on({"*.*.", ".*#*", "*.*."}, on_hexagons));
    const app::Rect cell = app.game().stage().cell_rect({1, 1});
    app.click({cell.centre().x, cell.y + 4}, SDL_BUTTON_RIGHT);
    app.click({cell.x + cell.w * 0.15F, cell.bottom() - 4}, SDL_BUTTON_RIGHT);
    app.click(app.centre_of({2, 1}));
    EXPECT_EQ(rows_of(app.board()), (Rows{"HHHH", "HF#H", "HFHH"}));
    EXPECT_EQ(app.parts().session.round().clicks().left, 0);
}

TEST(Wrapping, TheRimIsPlayableAndTheBoardTurnsWithoutEnd) {
    HeadlessApp app(setup_on({"*...*", ".....", "..*..", "....."}, on_a_torus));
    const app::Vec corner = app.centre_of({0, 0});
    const float tile = app.game().stage().first_cell().w;
    EXPECT_EQ(app.game().stage().places_of({0, 0}).size(), 4U);
    app.click(corner - app::Vec{tile, tile}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(app.board().at({4, 3}), Cell::flag);

    for (int turn = 1; turn < 12; ++turn) {
        app.key(SDLK_RIGHT, KMOD_SHIFT);
        app.key(SDLK_UP, KMOD_SHIFT);
        EXPECT_EQ(app.game().stage().cell_at(corner), (Point{turn % 5, wrapped(-turn, 4)}));
    }
    app.key(SDLK_z);
    EXPECT_EQ(app.centre_of({0, 0}), corner);
}

TEST(Wrapping, ALargeBoardScrollsPastItsEdges) {
    HeadlessApp app(play::Setup{.rules = {.grid = {200, 200, GridKind::wrap}, .mines = 5000}});
    app.key(SDLK_LEFT, KMOD_SHIFT);
    app.key(SDLK_UP, KMOD_SHIFT);
    const app::Stage& stage = app.game().stage();
    for (const Point cell : {Point{199, 199}, Point{0, 0}, Point{199, 0}})
        EXPECT_EQ(stage.cell_at(app.centre_of(cell)), cell);
    app.key(SDLK_z);
    EXPECT_FALSE(stage.scrolls());
}

TEST(Cursor, StepsOverHolesAndAroundEdgesThatWrap) {
    HeadlessApp app(setup_on({"..*..", ".#.#.", "#...#"}, on_a_torus));
    const auto after = [&](SDL_Keycode key) {
        app.key(key);
        return app.game().stage().cursor;
    };
    EXPECT_EQ(after(SDLK_RIGHT), (Point{2, 1}));
    EXPECT_EQ(after(SDLK_RIGHT), (Point{4, 1}));
    EXPECT_EQ(after(SDLK_RIGHT), (Point{0, 1}));
    EXPECT_EQ(after(SDLK_DOWN), (Point{0, 0}));

    app.parts().session.start(setup_on({".#*", "#.#", "*#."}), 0);
    EXPECT_EQ(after(SDLK_RIGHT), (Point{2, 0}));
    EXPECT_EQ(after(SDLK_DOWN), (Point{2, 2}));
    app.parts().session.start(setup_on({"*##", "#.#", "##."}), 0);
    EXPECT_EQ(after(SDLK_LEFT), (Point{1, 1}));
}

TEST(Neighbours, LightUpOnceThePointerRestsOnANumberButNotOnPlainSquares) {
    for (const Rules& rules : {on_hexagons, Rules{}}) {
        HeadlessApp app(setup_on({"*...*", ".....", "..*..", "....."}, rules));
        app.parts().canvas.reduce_motion(true);
        const auto lit_parts = [&] {
            const app::Colour light = app.parts().canvas.palette().text.faded(0.16F);
            const app::DrawList& list = app.parts().canvas.list();
            return std::count_if(list.begin(), list.end(),
                                 [&](const app::DrawOp& op) { return op.tint == light; });
        };
        app.click(app.centre_of({2, 1}));
        SDL_Delay(300);
        app.show();
        EXPECT_EQ(lit_parts(), rules == on_hexagons ? 6 : 0);
    }
}

TEST(NewGame, OffersGridsGradesAndShapes) {
    HeadlessApp app;
    app.open(app::to::NewGame{});
    app.click_widget("level", 0.5F);
    app.click_widget("grid", 0.5F);
    app.click_widget("difficulty", 0.5F);
    EXPECT_FALSE(app.has_widget("shape"));
    app.click_widget("start");
    EXPECT_EQ(app.board().rules, (Rules{.grid = presets[6].grid,
                                        .mines = presets[6].mines,
                                        .mode = Mode::no_guess,
                                        .difficulty = Difficulty::medium}));

    app.key(SDLK_1);
    EXPECT_EQ(app.board().grid(), presets[4].grid);
    app.open(app::to::NewGame{});
    app.click_widget("level", 0.9F);
    app.click_widget("shape");
    app.key(SDLK_DOWN);
    app.key(SDLK_RETURN);
    app.click_widget("start");
    EXPECT_EQ(app.board().rules.shape, Shape::hexagon);
    EXPECT_LT(app.board().rules.mines, presets[4].mines);
    EXPECT_EQ(app.parts().settings.values().rules, app.board().rules);
}

TEST(Grades, OneThatCannotBeHadIsSaidSoAndTheNearestOffered) {
    HeadlessApp app(play::Setup{.rules = {.grid = {101, 100},
                                          .mines = 2000,
                                          .mode = Mode::no_guess,
                                          .difficulty = Difficulty::evil}});
    app.click(app.centre_of({3, 3}));
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("nearest"); }));
    EXPECT_EQ(app.board().state, State::ready);
    app.key(SDLK_RETURN);
    EXPECT_EQ(app.board().rules.difficulty, Difficulty::medium);
}

TEST(Grades, TheHardSpotsOpenOnlyAfterTheGame) {
    HeadlessApp app(setup_on({"*.*", "...", "..."}));
    app.click(app.centre_of({1, 2}));
    app.key(SDLK_g);
    EXPECT_TRUE(app.parts().screens.shows_the_game());

    app.click(app.centre_of({1, 0}));
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("hard_spots"); }));
    app.key(SDLK_g);
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("more"); }));
    EXPECT_EQ(rows_of(*app.parts().screens.top().shown_board(0).value().board),
              (Rows{"HHH", "121", "000"}));
    EXPECT_TRUE(app.wait_until([&] {
        if (!app.parts().screens.shows_the_game()) app.click_widget("more");
        return app.parts().screens.shows_the_game();
    }));
}

}  // namespace
}  // namespace sweeper::test
