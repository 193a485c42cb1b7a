#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "play/scripted_round.hpp"

namespace sweeper::test {
namespace {

using play::Note;

play::Setup board_of_width(int width, int lives = 2) {
    Rows mines{"*.*....*.", "....*....", ".........", ".........", ".......*.", "**.*....*"};
    for (std::string& row : mines) row.resize(width, '.');
    return setup_on(mines, {.lives = lives});
}

void double_click(HeadlessApp& app, app::Vec at) {
    for (const Uint8 clicks : {1, 2}) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            app.send({.button = {.type = type,
                                 .button = SDL_BUTTON_LEFT,
                                 .clicks = clicks,
                                 .x = app.parts().canvas.pixels(at.x),
                                 .y = app.parts().canvas.pixels(at.y)}});
        }
    }
}

app::Rect box_of(HeadlessApp& app, const std::string& id) {
    return app.parts().screens.top().box_of(id).value();
}

TEST(GameButtons, StayPutThroughAWholeGame) {
    for (const auto& [window, width] :
         {std::pair{Grid{1180, 720}, 9}, {{640, 480}, 9}, {{640, 480}, 30}}) {
        HeadlessApp app(board_of_width(width));
        app.resize(window.width, window.height);
        app.parts().learning.withdraw_offer();
        std::map<std::string, app::Rect> places;
        const auto expect_in_place = [&](const char* leading) {
            EXPECT_EQ(places.emplace("leading", box_of(app, leading)).first->second,
                      box_of(app, leading))
                << leading;
            for (const char* id :
                 {"undo", "odds", "notes", "pause", "new", "home", "full_screen"}) {
                if (app.has_widget(id)) {
                    EXPECT_EQ(places.emplace(id, box_of(app, id)).first->second, box_of(app, id))
                        << id << " with " << leading;
                }
            }
        };

        expect_in_place("hint");
        app.click(app.centre_of({2, 3}));
        expect_in_place("hint");
        for (int page = 0; page < 2; ++page) {
            app.key(SDLK_h);
            ASSERT_TRUE(
                app.wait_until([&] { return app.game().coach().walkthrough() != nullptr; }));
            expect_in_place(app.has_widget("more") ? "more" : "play_hint");
        }
        app.key(SDLK_ESCAPE);
        for (const SDL_Keycode key : {SDLK_o, SDLK_t, SDLK_t}) {
            app.key(key);
            expect_in_place("hint");
        }
        app.key(SDLK_p);
        expect_in_place("resume");
        app.key(SDLK_p);
        app.click(app.centre_of({0, 0}));
        expect_in_place("hint");
        app.click(app.centre_of({2, 0}));
        app.await_store();
        expect_in_place("why");
        EXPECT_EQ(places.size(), 8U);
    }
}

TEST(GameButtons, UndoOddsAndTheWholeBoardEachHaveOne) {
    HeadlessApp app(board_of_width(200));
    app.resize(1180, 720);
    app.click_widget("fit");
    EXPECT_FALSE(app.game().stage().scrolls());

    app.parts().session.play({Action::open, {2, 3}}, app::now);
    app.parts().session.play({Action::mark, {0, 0}}, app::now);
    app.click_widget_twice("undo");
    EXPECT_EQ(app.board().flags, 0);
    app.click_widget("odds");
    EXPECT_TRUE(app.game().coach().odds_are_wanted());
}

TEST(DoubleClick, DoesNotReachWhatItsFirstHalfBroughtUp) {
    HeadlessApp app;
    app.resize(1180, 720);
    app.key(SDLK_ESCAPE);
    const app::Vec card = box_of(app, "intermediate").centre();
    double_click(app, card);
    ASSERT_TRUE(app.game().stage().cell_at(card));
    EXPECT_TRUE(app.parts().session.untouched() && !app.parts().session.dealing());

    app.parts().session.start(board_of_width(9), app::now());
    app.click(app.centre_of({2, 3}));
    app.key(SDLK_p);
    double_click(app, box_of(app, "resume").centre());
    EXPECT_FALSE(app.parts().session.round().paused());
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 0);
}

TEST(DoubleClick, DoesNotPlayAHintUnread) {
    HeadlessApp app(setup_on({"*.*", "...", "..."}));
    app.click(app.centre_of({0, 2}));
    const std::vector<Cell> before = app.board().cells;
    app.key(SDLK_h);
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("more"); }));
    while (!app.has_widget("play_hint")) app.key(SDLK_h);
    app.key(SDLK_h, KMOD_SHIFT);
    double_click(app, box_of(app, "more").centre());
    EXPECT_TRUE(app.has_widget("play_hint"));
    EXPECT_EQ(app.board().cells, before);
}

TEST(DoubleClick, AHintThatWinsLeavesTheResultInView) {
    HeadlessApp app(setup_on({"*.*", "...", "..."}));
    app.click(app.centre_of({0, 2}));
    app.key(SDLK_h);
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("more"); }));
    const app::Vec spot = box_of(app, "more").centre();
    while (!app.board().is_over()) app.click(spot);

    // With the time of the last, however slow the machine.
    const Millis won = app.parts().session.round().last_event_time();
    for (const auto kind : {app::Input::Kind::button_down, app::Input::Kind::button_up})
        app.parts().screens.top().handle({.kind = kind, .time = won, .at = spot});
    EXPECT_TRUE(app.parts().screens.shows_the_game());
    EXPECT_EQ(app.board().state, State::won);
}

TEST(NotePad, TakesEveryClickUntilItIsPutDown) {
    HeadlessApp app(board_of_width(9));
    app.resize(1180, 720);
    app.click(app.centre_of({2, 3}));
    const std::vector<Cell> before = app.board().cells;
    const play::Notes& notes = app.parts().session.round().notes();

    app.click_widget("notes");
    app.click(app.centre_of({0, 0}));
    app.click(app.centre_of({1, 0}), SDL_BUTTON_RIGHT);
    app.click(app.centre_of({2, 0}));
    app.click(app.centre_of({2, 0}));
    app.click_widget("pen3");
    app.button(SDL_MOUSEBUTTONDOWN, app.centre_of({3, 0}));
    const app::Vec next = app.centre_of({4, 0});
    app.send({.motion = {.type = SDL_MOUSEMOTION,
                         .x = static_cast<int>(next.x),
                         .y = static_cast<int>(next.y)}});
    app.button(SDL_MOUSEBUTTONUP, next);
    EXPECT_EQ(
        notes,
        (play::Notes{
            {0, Note::safe}, {1, Note::mine}, {3, Note::first_colour}, {4, Note::first_colour}}));
    EXPECT_EQ(app.board().cells, before);

    app.key(SDLK_ESCAPE);
    app.click(app.centre_of({1, 0}));
    EXPECT_EQ(notes.size(), 3U);
    app.key(SDLK_BACKSPACE);
    EXPECT_TRUE(notes.empty());
    EXPECT_EQ(app.parts().session.round().interruptions().hints, 0);
}

TEST(NotePad, IsNotForRankedGames) {
    HeadlessApp app(session::fresh_setup(play::ranked_rules(play::ranked_boards[2])));
    app.key(SDLK_t);
    app.click(app.centre_of({5, 5}));
    EXPECT_GT(app.board().opened, 0);
    EXPECT_TRUE(app.parts().session.round().notes().empty());
}

TEST(NotePad, UndoTakesBackStrokesAndWipesButNoMove) {
    HeadlessApp app(board_of_width(9));
    app.resize(1180, 720);
    app.click(app.centre_of({2, 3}));
    const play::Round& round = app.parts().session.round();

    app.key(SDLK_t);
    app.click(app.centre_of({0, 0}));
    app.click(app.centre_of({1, 0}), SDL_BUTTON_RIGHT);
    app.key(SDLK_BACKSPACE);
    app.click_widget("undo");
    EXPECT_EQ(round.notes().size(), 2U);
    app.key(SDLK_z, KMOD_CTRL);
    EXPECT_EQ(round.notes(), (play::Notes{{0, Note::safe}}));
    for (int press = 0; press < 3; ++press) app.key(SDLK_z, KMOD_CTRL);
    EXPECT_TRUE(round.notes().empty());
    EXPECT_EQ(round.setup().practice, play::Practice::none);
}

TEST(NotePad, IsPutDownByAHint) {
    HeadlessApp app(board_of_width(9));
    app.click(app.centre_of({2, 3}));
    app.key(SDLK_t);
    app.key(SDLK_h);
    app.click(app.centre_of({1, 0}));
    EXPECT_TRUE(is_number(app.board().at({1, 0})));
}

TEST(SwitchingRounds, AnUndoneRoundBringsItsOwnHoles) {
    play::Setup undone = setup_on({"*.*.", "....", "#..*"}, {.lives = 3});
    undone.practice = play::Practice::undo;
    HeadlessApp app(setup_on({"*#*.", "....", "...*"}, {.lives = 3}));
    app.parts().session.start(undone, app::now());
    app.click(app.centre_of({1, 0}));
    EXPECT_TRUE(is_number(app.board().at({1, 0})));
}

}  // namespace
}  // namespace sweeper::test
