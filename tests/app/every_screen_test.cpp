#include <SDL_image.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/headless_app.hpp"
#include "app/screens/learn.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/screens.hpp"
#include "assets/assets.hpp"
#include "platform/system.hpp"
#include "play/scripted_round.hpp"
#include "text/scan.hpp"

namespace sweeper::test {
namespace {

// A usual game, and one whose rules have the longest of names.
std::vector<store::UnfinishedGame> unfinished_games() {
    constexpr std::int64_t started = 1'800'000'000'000;
    const Rules longest{.grid = {max_side, max_side},
                        .mines = 3'000'000,
                        .lives = max_lives,
                        .damage = max_damage,
                        .first_click = FirstClick::safe,
                        .win_by_flags = true};
    return {{.rule_set = {Rules{.mode = Mode::no_guess}},
             .started = started,
             .time = 72'000,
             .percent_open = 5},
            {.rule_set = {longest}, .started = started, .time = 360'000'000, .percent_open = 99}};
}

// Shows one screen after another, and checks that each one's text fits. With
// MINESWEEPER_SCREENSHOTS set to a folder, it saves a picture of each there too.
class Tour {
public:
    Tour(const std::string& language, std::string_view theme, Grid window, bool wide_board)
        : name_(
              fmt::format("{}_{}_{}{}", language, theme, window.width, wide_board ? "_wide" : "")) {
        services_.settings.theme = theme;
        services_.settings.reduced_motion = true;
        services_.choose_language(language);
        services_.settings_changed();
        app_.resize(window.width, window.height);
        Rows mines{"*.*....*.", "....*....", ".........", ".........",
                   ".......*.", "**.*....*", ".*.*...*."};
        for (std::string& row : mines) row.resize(wide_board ? 30 : 9, '.');
        setup_ = setup_on(mines, {.lives = 2});
    }

    void play() {
        services_.start(setup_);
        look("ready");
        click({2, 3});
        app_.key(SDLK_h);
        look_at_button("hint", "more");
        app_.key(SDLK_h);
        look("hint_answer");
        app_.key(SDLK_ESCAPE);
        app_.key(SDLK_p);
        look("paused");
        app_.key(SDLK_p);
        app_.click(app_.centre_of({1, 0}), SDL_BUTTON_RIGHT);
        click({0, 0});
        look("hit");
        click({2, 0});
        look_at_result("lost");

        services_.start(setup_);
        for (int index = 0; index < setup_.rules.grid.cells(); ++index) {
            const Point cell = setup_.rules.grid.point(index);
            if (!setup_.layout->is_mine(index) && can_open(app_.board().at(cell))) click(cell);
        }
        look_at_result("won");
    }

    void visit_boards() {
        visit("viewer", [&](auto& services) { open_replay(services, services.session.replay()); });
        visit("review", [&](auto& services) {
            open_replay(services, services.session.replay());
            app_.key(SDLK_v);
        });
        visit("watch", app::open_watch);
    }

    void visit_dialogs() {
        visit("menu", app::open_menu);
        visit("new_game", app::open_new_game);
        for (const float tab : {0.1F, 0.45F, 0.9F}) {
            visit(fmt::format("settings{:.0f}", tab * 2), [&](auto& services) {
                open_settings(services);
                app_.click_widget("page", tab);
            });
        }
        visit("keys", app::open_keys);
        visit("help", app::open_help);
        visit("measures", [](auto& services) {
            open_measures(services, play::measure(services.session.round()));
        });
        visit("statistics", app::open_statistics);
        visit("games", [&](auto& services) {
            open_statistics(services);
            ASSERT_TRUE(app_.wait_until([&] { return app_.has_widget("page"); }));
            app_.click_widget("page", 0.9F);
            ASSERT_TRUE(app_.has_widget("games"));
        });
        visit("unfinished", [](auto& services) { open_unfinished(services, unfinished_games()); });
        visit("export", [](auto& services) { open_export(services, services.session.replay()); });
        visit("bad_file", [](auto& services) { open_file(services, "absent.avf"); });
        visit("learn", app::open_learn);
        visit("lesson", app::open_lesson);
        visit("drill", [](auto& services) { open_drills(services, std::nullopt); });
        visit("daily", app::open_daily);
    }

private:
    void click(Point cell) { app_.click(app_.centre_of(cell)); }

    void visit(const std::string& screen, const std::function<void(app::Services&)>& open) {
        open(services_);
        look(screen);
        SDL_Delay(60);  // for what a worker brings
        look(screen);
        services_.screens.close_all();
    }

    void look_at_button(const std::string& screen, const std::string& id) {
        EXPECT_TRUE(app_.wait_until([&] { return app_.has_widget(id); }));
        look(screen);
    }

    void look_at_result(const std::string& screen) {
        EXPECT_TRUE(app_.wait_until([&] { return services_.session.result() != nullptr; }));
        look(screen);
    }

    void look(const std::string& screen) {
        app_.show();
        EXPECT_EQ(services_.canvas.overflows(), std::vector<std::string>{})
            << name_ << ' ' << screen;
        if (const auto folder = platform::environment("MINESWEEPER_SCREENSHOTS")) {
            IMG_SavePNG(SDL_GetWindowSurface(app_.window()),
                        fmt::format("{}/{}_{}.png", *folder, name_, screen).c_str());
        }
    }

    std::string name_;
    HeadlessApp app_;
    app::Services& services_ = app_.services();
    play::Setup setup_;
};

class EveryScreen : public testing::TestWithParam<std::string> {};

TEST_P(EveryScreen, FitsItsText) {
    const bool all = platform::environment("MINESWEEPER_SCREENSHOTS").has_value();
    for (const std::string_view theme :
         std::span(app::theme_names).first(all ? app::theme_names.size() : 1)) {
        for (const Grid window : {Grid{640, 480}, all ? Grid{2560, 1440} : Grid{1180, 720}}) {
            Tour tour(GetParam(), theme, window, false);
            tour.play();
            tour.visit_boards();
            tour.visit_dialogs();
        }
        // A wide board in a small window has its panel below it.
        Tour tour(GetParam(), theme, {640, 480}, true);
        tour.play();
        tour.visit_boards();
    }
}

TEST_P(EveryScreen, HasAGlyphForEveryCharacter) {
    HeadlessApp app;
    std::string_view file = assets::content("languages/" + GetParam() + ".json");
    while (!file.empty()) {
        const std::string_view line = text::take_line(file);
        EXPECT_TRUE(app.services().canvas.fonts().can_show(line)) << line;
    }
    EXPECT_FALSE(app.services().canvas.fonts().can_show("\U0010FFFD"));
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryScreen, testing::ValuesIn(text::languages()));

}  // namespace
}  // namespace sweeper::test
