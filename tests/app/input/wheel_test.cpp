#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

using app::Rect;
using app::Vec;

play::Setup board_of(int width, int height) {
    return {.rules = {.grid = {width, height}, .mines = width * height / 5, .mode = Mode::classic},
            .seed = 1};
}

Rect first_cell(HeadlessApp& app) {
    return app.parts().screens.shown_board(0).first_cell;
}

void point_at(HeadlessApp& app, Vec at) {
    app.send(
        {.motion = {
             .type = SDL_MOUSEMOTION, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}});
}

// In one pass of the loop, as a fine wheel's events come.
void turn_wheel(HeadlessApp& app, Vec notches, SDL_Keymod held = KMOD_NONE, int parts = 1) {
    point_at(app, app.game().stage().board_area().centre());
    SDL_SetModState(held);
    const Vec part = notches * (1 / static_cast<float>(parts));
    for (int i = 0; i < parts; ++i) {
        app.post({.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = part.x, .preciseY = part.y}});
    }
    app.show();
    SDL_SetModState(KMOD_NONE);
}

// Into how many events a turn is cut.
class Wheel : public testing::TestWithParam<int> {};

TEST_P(Wheel, DoesNothingToABoardThatFits) {
    HeadlessApp app(board_of(30, 16));
    const Rect start = first_cell(app);
    for (const Vec notches : {Vec{0, 1}, Vec{0, -2}, Vec{1, 0}}) {
        for (const SDL_Keymod held : {KMOD_NONE, KMOD_LSHIFT}) {
            turn_wheel(app, notches, held, GetParam());
            EXPECT_EQ(first_cell(app), start);
        }
    }
}

TEST_P(Wheel, ScrollsALargeBoardByTheSumOfItsTurns) {
    HeadlessApp app(board_of(300, 300));
    const Rect start = first_cell(app);
    turn_wheel(app, {0, -2}, KMOD_NONE, GetParam());
    EXPECT_EQ(first_cell(app), start.moved({0, -96}));
    turn_wheel(app, {0, -1}, KMOD_RSHIFT, GetParam());
    EXPECT_EQ(first_cell(app), start.moved({-48, -96}));
    turn_wheel(app, {1, 0}, KMOD_LSHIFT, GetParam());
    EXPECT_EQ(first_cell(app), start.moved({-96, -96}));
    turn_wheel(app, {-1, 1}, KMOD_NONE, GetParam());
    EXPECT_EQ(first_cell(app), start.moved({-48, -48}));
}

TEST_P(Wheel, ScrollsAFlatBoardTheOnlyWayItGoes) {
    HeadlessApp app(board_of(300, 5));
    const Rect start = first_cell(app);
    turn_wheel(app, {0, -1}, KMOD_NONE, GetParam());
    EXPECT_EQ(first_cell(app), start.moved({-48, 0}));
}

TEST_P(Wheel, ZoomsWithCtrlAndBackAgain) {
    HeadlessApp app(board_of(300, 300));
    ASSERT_EQ(first_cell(app).w, 26);
    turn_wheel(app, {0, 1}, KMOD_LCTRL, GetParam());
    EXPECT_EQ(first_cell(app).w, 31);
    turn_wheel(app, {0, -1}, KMOD_LGUI, GetParam());
    EXPECT_EQ(first_cell(app).w, 26);
}

TEST_P(Wheel, ScrollsTheListOfGames) {
    HeadlessApp app(setup_on({"*.."}));
    app.resize(640, 480);
    for (int game = 0; game < 12; ++game) {
        app.parts().session.start(setup_on({"*.."}), app::now());
        app.click(app.centre_of({2, 0}));
    }
    const auto await_records = [&] {
        app.parts().store_thread.wait();
        app.show();
    };
    await_records();
    app.open(app::to::Records{});
    await_records();
    app.click_widget("page", 0.9F);
    ASSERT_TRUE(app.has_widget("games"));
    const Rect list = app.parts().screens.top().box_of("games").value();

    const auto thumb_end = [&] {
        int end = -1;
        for (const app::DrawOp& op : app.parts().canvas.list()) {
            const Rect drawn = app.parts().canvas.points(op.target);
            if (list.contains(drawn.corner()) && drawn.x >= list.right() - 8 &&
                op.tint == app.parts().canvas.palette().muted)
                end = op.target.y;
        }
        return end;
    };
    const int start = thumb_end();
    turn_wheel(app, {0, -1});
    const int one_notch = thumb_end();
    EXPECT_GT(one_notch, start);
    turn_wheel(app, {0, 1});
    EXPECT_EQ(thumb_end(), start);
    turn_wheel(app, {0, -1}, KMOD_NONE, GetParam());
    EXPECT_EQ(thumb_end(), one_notch);
}

INSTANTIATE_TEST_SUITE_P(Parts, Wheel, testing::Values(1, 7, 240));

TEST(WheelModifiers, AreThoseOfItsOwnMomentWhenTheLoopIsLate) {
    HeadlessApp app(board_of(300, 300));
    point_at(app, app.centre_of({5, 5}));
    const Rect start = first_cell(app);
    const auto queue = [](SDL_Event event) { SDL_PushEvent(&event); };
    queue({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_LSHIFT, .mod = KMOD_LSHIFT}}});
    queue({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1, .preciseY = -1}});
    app.send({.key = {.type = SDL_KEYUP, .keysym = {.sym = SDLK_LSHIFT}}});
    EXPECT_EQ(first_cell(app), start.moved({-48, 0}));
}

TEST(View, IsResetByANewBoard) {
    for (const int side : {16, 300}) {
        HeadlessApp app(board_of(side, side));
        const Rect start = first_cell(app);
        for (int i = 0; i < 3; ++i) app.key(SDLK_PLUS);
        ASSERT_NE(first_cell(app), start);
        app.key(SDLK_r);
        EXPECT_EQ(first_cell(app), start);
    }
}

TEST(View, IsKeptByAnUndo) {
    HeadlessApp app(board_of(100, 100));
    app.key(SDLK_PLUS);
    app.click(app.game().stage().board_area().centre());
    app.click(app.game().stage().board_area().corner() + Vec{9, 9}, SDL_BUTTON_RIGHT);
    ASSERT_EQ(app.board().flags, 1);
    const Rect chosen = first_cell(app);
    app.parts().session.undo(app::now());
    ASSERT_TRUE(app.wait_until([&] { return app.board().flags == 0; }));
    app.show();
    EXPECT_EQ(first_cell(app), chosen);
}

}  // namespace
}  // namespace sweeper::test
