#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"
#include "session/records/eligibility.hpp"

namespace sweeper::test {
namespace {

const Rows far_corners{"*..*", "....", "...."};
const play::Setup large_board{.rules = {.grid = {300, 300}, .mines = 18'000}, .seed = 1};

void press_keys(HeadlessApp& app, std::initializer_list<SDL_Keycode> keys) {
    for (const SDL_Keycode key : keys) app.key(key);
}

void move_mouse(HeadlessApp& app, app::Vec to) {
    app.send(
        {.motion = {
             .type = SDL_MOUSEMOTION, .x = static_cast<int>(to.x), .y = static_cast<int>(to.y)}});
}

void finger(HeadlessApp& app, Uint32 type, app::Vec at, int which = 0) {
    const app::Rect window = app.parts().canvas.bounds();
    app.send(
        {.tfinger = {.type = type, .fingerId = which, .x = at.x / window.w, .y = at.y / window.h}});
}

// Both ends arrive in one pass, so that a slow machine cannot make it a long press.
void tap(HeadlessApp& app, app::Vec at) {
    const app::Rect window = app.parts().canvas.bounds();
    SDL_Event down{.tfinger = {.type = SDL_FINGERDOWN, .x = at.x / window.w, .y = at.y / window.h}};
    SDL_PushEvent(&down);
    finger(app, SDL_FINGERUP, at);
}

TEST(Keyboard, WinsAGameWithArrowsLettersAndVimKeys) {
    HeadlessApp app(setup_on(far_corners));
    press_keys(app, {SDLK_DOWN, SDLK_s, SDLK_j, SDLK_a, SDLK_a, SDLK_LEFT, SDLK_SPACE});
    EXPECT_EQ(rows_of(app.board()), (Rows{"HHHH", "1111", "0000"}));
    press_keys(app, {SDLK_k, SDLK_w, SDLK_f, SDLK_DOWN, SDLK_l, SDLK_e});
    EXPECT_EQ(app.board().state, State::won);
}

TEST(Keyboard, TabGoesThroughThePanelAndBackToTheBoard) {
    HeadlessApp app(setup_on(far_corners));
    app::ui::Form& panel = app.parts().screens.top().playfield()->stage.panel();
    app.key(SDLK_TAB);
    EXPECT_TRUE(panel.has_focus());
    app.key(SDLK_TAB, KMOD_SHIFT);
    EXPECT_FALSE(panel.has_focus());
}

TEST(Keys, AStoredGKeepsItsMeaning) {
    EXPECT_EQ(app::KeyBindings().meaning_of(SDLK_g), SDLK_g);
    EXPECT_EQ(app::KeyBindings({{"flag", "G"}}, {}).meaning_of(SDLK_g), SDLK_f);
    EXPECT_EQ(app::KeyBindings({}, {{"flag", {"G"}}}).meaning_of(SDLK_g), SDLK_f);
}

TEST(Keys, AReboundKeyTakesOverAndAClashIsKnown) {
    HeadlessApp app(setup_on(far_corners));
    app.open(app::to::Keys{});
    press_keys(app, {SDLK_RETURN, SDLK_TAB, SDLK_p});
    EXPECT_EQ(app.parts().settings.keys().clash_of(0), 1);
    press_keys(app, {SDLK_RETURN, SDLK_F2, SDLK_ESCAPE});
    EXPECT_FALSE(app.parts().settings.keys().clash_of(0));
    EXPECT_EQ(app.parts().strings("key.retry"), "Shift+F2");

    app.click(app.centre_of({0, 2}));
    app.key(SDLK_r);
    EXPECT_EQ(app.board().state, State::playing);
    app.key(SDLK_F2);
    EXPECT_EQ(app.board().state, State::ready);
}

TEST(Gamepad, PlaysAndWorksTheMenu) {
    HeadlessApp app(setup_on(far_corners));
    const auto push = [&](Uint8 button) {
        SDL_Event down{.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}};
        SDL_PushEvent(&down);
        app.send({.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
    };
    for (int i = 0; i < 3; ++i) push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(SDL_CONTROLLER_BUTTON_A);
    for (const Sint16 lean : {-30'000, 0, -30'000, 0}) {
        app.send({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                            .axis = SDL_CONTROLLER_AXIS_LEFTY,
                            .value = lean}});
    }
    push(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rows_of(app.board()), (Rows{"HHFH", "1111", "0000"}));
    push(SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(app.parts().screens.shows_the_game());
    push(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(app.parts().screens.shows_the_game());
}

TEST(Touch, ATapOpensALongPressFlagsAndTheSwitchSwapsThem) {
    HeadlessApp app(setup_on(far_corners));
    tap(app, app.centre_of({0, 2}));
    finger(app, SDL_FINGERDOWN, app.centre_of({0, 0}));
    EXPECT_TRUE(app.wait_until([&] { return app.board().flags == 1; }));
    finger(app, SDL_FINGERUP, app.centre_of({0, 0}));
    tap(app, app.parts().screens.top().box_of("taps_flag").value().centre());
    tap(app, app.centre_of({3, 0}));
    EXPECT_EQ(rows_of(app.board()), (Rows{"FHHF", "1111", "0000"}));
    tap(app, app.centre_of({1, 1}));
    EXPECT_EQ(app.board().state, State::won);
}

TEST(Touch, APinchZoomsAndOpensNothing) {
    HeadlessApp app(large_board);
    const float before = app.game().stage().cell_rect({}).w;
    SDL_Event first{.tfinger = {.type = SDL_FINGERDOWN, .x = 0.25F, .y = 0.5F}};
    SDL_PushEvent(&first);
    const app::Rect window = app.parts().canvas.bounds();
    finger(app, SDL_FINGERDOWN, {window.w * 0.35F, window.h / 2}, 1);
    finger(app, SDL_FINGERMOTION, {window.w * 0.45F, window.h / 2}, 1);
    finger(app, SDL_FINGERUP, {}, 1);
    finger(app, SDL_FINGERUP, {}, 0);
    EXPECT_NEAR(app.game().stage().cell_rect({}).w, 2 * before, 1);
    EXPECT_TRUE(app.parts().session.untouched());
}

TEST(Mouse, SwappedButtonsAndCancelledSlides) {
    HeadlessApp app(setup_on(far_corners));
    app.parts().settings.values().cancel_slides = true;
    app.button(SDL_MOUSEBUTTONDOWN, app.centre_of({0, 2}));
    app.button(SDL_MOUSEBUTTONUP, app.centre_of({1, 2}));
    EXPECT_EQ(app.board().state, State::ready);
    app.parts().settings.values().swap_buttons = true;
    app.click(app.centre_of({0, 2}), SDL_BUTTON_RIGHT);
    app.click(app.centre_of({0, 0}));
    EXPECT_EQ(rows_of(app.board()), (Rows{"FHHH", "1111", "0000"}));
}

TEST(Mouse, TheAssistFlagsOnlyCertainMinesAndCostsTheRecord) {
    HeadlessApp app(setup_on({".*..*."}));
    app.parts().settings.values().flag_neighbours = true;
    app.parts().settings.changed();
    for (const int x : {2, 2}) app.click(app.centre_of({x, 0}));
    EXPECT_EQ(app.board().flags, 0);
    for (const int x : {3, 2, 0}) app.click(app.centre_of({x, 0}));
    EXPECT_EQ(rows_of(app.board()), Rows{"1F11HH"});
    app.click(app.centre_of({5, 0}));
    EXPECT_EQ(session::why_no_best_time(app.parts().session.round()), store::NoBestTime::assist);
}

TEST(Steering, DragsPanWithoutPlayingAndAPlainLeftDragDoesNotPan) {
    HeadlessApp app(large_board);
    const auto drag = [&](Uint8 button) {
        const float before = app.centre_of({}).x;
        app.button(SDL_MOUSEBUTTONDOWN, {400, 300}, button);
        move_mouse(app, {300, 300});
        app.button(SDL_MOUSEBUTTONUP, {300, 300}, button);
        return before - app.centre_of({}).x;
    };
    EXPECT_EQ(drag(SDL_BUTTON_MIDDLE), 100);
    app.key(SDLK_SPACE);
    EXPECT_EQ(drag(SDL_BUTTON_LEFT), 100);
    EXPECT_EQ(drag(SDL_BUTTON_RIGHT), 100);
    EXPECT_TRUE(app.parts().session.untouched());
    EXPECT_TRUE(app.parts().session.round().sunk_cells().empty());
    app.send({.key = {.type = SDL_KEYUP, .keysym = {.sym = SDLK_SPACE}}});
    EXPECT_EQ(drag(SDL_BUTTON_LEFT), 0);
    EXPECT_EQ(app.board().state, State::playing);
}

TEST(Steering, WithTheCursorShownSpaceOpensOnlyIfNothingWasDragged) {
    HeadlessApp app(large_board);
    const auto let_go = [&] {
        app.send({.key = {.type = SDL_KEYUP, .keysym = {.sym = SDLK_SPACE}}});
    };
    press_keys(app, {SDLK_RIGHT, SDLK_SPACE});
    app.click({400, 300});
    let_go();
    EXPECT_TRUE(app.parts().session.untouched());
    press_keys(app, {SDLK_RIGHT, SDLK_SPACE});
    let_go();
    EXPECT_EQ(app.board().state, State::playing);
}

TEST(Steering, CtrlAndTheWheelZoomAboutThePointerAndOneKeyFits) {
    HeadlessApp app(large_board);
    const app::Stage& stage = app.game().stage();
    const app::Vec pointer = app.centre_of({12, 9});
    move_mouse(app, pointer);
    SDL_SetModState(KMOD_LCTRL);
    for (int i = 0; i < 4; ++i) app.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}});
    SDL_SetModState(KMOD_NONE);
    EXPECT_GT(stage.cell_rect({}).w, 50);
    EXPECT_EQ(stage.cell_at(pointer), (Point{12, 9}));

    app.click(stage.board_area().corner() +
              app::Vec{stage.board_area().w - 30, stage.board_area().h - 30});
    EXPECT_GT(stage.cell_at(pointer).value().x, 220) << "the minimap was clicked";
    app.key(SDLK_z);
    EXPECT_TRUE(stage.board_area().contains(app.centre_of({0, 0})));
    EXPECT_TRUE(stage.board_area().contains(app.centre_of({299, 299})));
    EXPECT_TRUE(app.parts().session.untouched());
}

}  // namespace
}  // namespace sweeper::test
