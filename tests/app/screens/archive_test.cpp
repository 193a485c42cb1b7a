#include <SDL_image.h>
#include <gmock/gmock.h>

#include "app/headless_app.hpp"
#include "app/screens/records/record_texts.hpp"
#include "formats/native/msreplay.hpp"
#include "platform/calendar.hpp"
#include "store/files/replay_file.hpp"
#include "store/history/made_up_games.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

namespace to = app::to;

std::size_t stored_games(HeadlessApp& app) {
    app.await_store();
    return store::History(app.data.path()).games().games.size();
}

bool shows_viewer(HeadlessApp& app) {
    app.await_store();
    return app.has_widget("export");
}

platform::Path replay_file(const ScratchFolder& folder, Seed seed, const std::string& player,
                           int pace = 200) {
    formats::Replay game = model_game({9, 9}, 10, seed, 50, pace);
    game.player = player;
    return platform::to_path(folder.write(
        std::to_string(seed) + '-' + std::to_string(pace) + ".msreplay", encode_replay(game)));
}

TEST(Records, EveryKindOfFigureOpensItsReplay) {
    HeadlessApp app;
    fill_with_expert_games(app.data.path(), 60, platform::calendar_millis());
    const store::HistoryIndex index = store::History(app.data.path()).index();
    const auto win = std::find_if(index.games.begin(), index.games.end(),
                                  std::mem_fn(&store::GameSummary::can_be_best));
    app.open(to::Records{});
    app.await_store();
    for (const auto& [tab, id] :
         std::vector<std::pair<float, std::string>>{{0.1F, "records.best_speed"},
                                                    {0.4F, "top3_9"},
                                                    {0.65F, "bbbv" + std::to_string(win->bbbv)},
                                                    {0.9F, "games"}}) {
        app.click_widget("page", tab);
        app.click_widget(id);
        EXPECT_TRUE(shows_viewer(app)) << id;
        app.key(SDLK_ESCAPE);
    }
    app.click_widget("page", 0.65F);
    app.click_widget("wins", 0.01F);  // beside the dots
    EXPECT_FALSE(shows_viewer(app));
    app.key(SDLK_LEFT);
    app.key(SDLK_RETURN);
    EXPECT_TRUE(shows_viewer(app));
}

TEST(Records, GamesAreDeletedOneByOneOrAsFilteredAndComeBack) {
    HeadlessApp app;
    fill_with_expert_games(app.data.path(), 30, platform::calendar_millis());
    app.open(to::Records{});
    app.await_store();
    app.click_widget("page", 0.9F);
    app.click_widget("games", 0.965F);
    EXPECT_EQ(stored_games(app), 29U);

    app.click_widget("filter.result");
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_RETURN}) app.key(key);
    app.click_widget("delete_all");
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_RETURN}) app.key(key);
    EXPECT_THAT(stored_games(app), testing::AllOf(testing::Gt(0U), testing::Lt(29U)));
    for (const store::GameRecord& game : store::History(app.data.path()).games().games)
        EXPECT_EQ(game.outcome, store::Outcome::won);

    app.click_widget("undo");
    app.key(SDLK_z, KMOD_CTRL | KMOD_GUI);
    EXPECT_EQ(stored_games(app), 30U);
}

TEST(Records, TheWheelStopsAtTheTopOfTheList) {
    HeadlessApp app;
    fill_with_expert_games(app.data.path(), 30, platform::calendar_millis());
    app.open(to::Records{});
    app.await_store();
    app.click_widget("page", 0.9F);
    const app::Rect rows = app.parts().screens.top().box_of("games").value();
    const app::Vec first_cross{rows.x + rows.w * 0.965F, rows.y + 5};
    app.button(SDL_MOUSEBUTTONUP, first_cross);
    app.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 2}});
    const std::vector<store::GameSummary> before = store::History(app.data.path()).index().games;
    app.click(first_cross);
    ASSERT_EQ(stored_games(app), 29U);
    for (const store::GameSummary& game : store::History(app.data.path()).index().games)
        EXPECT_NE(game.id, before.back().id);
}

TEST(Records, TheOnlyGameCanBeDeletedAsAListAndBroughtBack) {
    HeadlessApp app;
    fill_with_expert_games(app.data.path(), 1, platform::calendar_millis());
    app.open(to::Records{});
    app.await_store();
    app.click_widget("page", 0.9F);
    app.click_widget("delete_all");
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_RETURN}) app.key(key);
    EXPECT_EQ(stored_games(app), 0U);
    app.click_widget("undo");
    EXPECT_EQ(stored_games(app), 1U);
}

TEST(Records, AxesHaveAFewRoundDatesOverAnySpan) {
    const language::Strings strings;
    const std::int64_t last = 1'800'000'000'000;
    for (std::int64_t span = 700'000; span < last; span *= 3) {
        const std::vector<app::ui::Scatter::Tick> ticks =
            app::date_ticks(strings, last - span, last);
        EXPECT_THAT(ticks.size(), testing::AllOf(testing::Ge(2U), testing::Le(9U))) << span;
        for (const auto& tick : ticks) EXPECT_TRUE(tick.across >= 0 && tick.across <= 1) << span;
    }
}

TEST(Import, TakesADropOfManyAndListsWhatFailedAndANameCanBeClaimed) {
    HeadlessApp app;
    const ScratchFolder files;
    app.drop({replay_file(files, 1, "Zoe"), replay_file(files, 2, "Zoe"),
              replay_file(files, 3, "Ann"), platform::to_path(files.write("bad.avf", "no"))});
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("players"); }));
    app.click_widget("copy");
    EXPECT_THAT((app::Owned<char, SDL_free>(SDL_GetClipboardText()).get()),
                testing::HasSubstr("bad.avf"));
    EXPECT_EQ(stored_games(app), 3U);

    app.click_widget("players");
    app.await_store();
    app.key(SDLK_RETURN);
    const auto groups =
        app.parts()
            .store_thread.ask([](session::GameStore& games) { return groups_of(games.index()); })
            .get();
    EXPECT_EQ(groups.at(0).group.origin, store::Origin::played);
    EXPECT_EQ(groups.at(0).games, 2);
}

TEST(Import, TakesAFolderFromTheDialog) {
    HeadlessApp app;
    const ScratchFolder files;
    replay_file(files, 1, "Zoe");
    app.dialog_answer = {{files.path()}};
    app.open(to::Import{});
    app.click_widget("folder");
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("players"); }));
    EXPECT_EQ(app.last_request.kind, platform::FileRequest::Kind::open_folder);
}

TEST(BackupScreen, WritesOneFileThatADropRestores) {
    const ScratchFolder stick;
    const platform::Path file = stick.path() / "all.msbackup";
    {
        HeadlessApp laptop;
        fill_with_expert_games(laptop.data.path(), 3, 0);
        laptop.data.write("settings.json", R"({"theme": "light"})");
        laptop.dialog_answer = {{file}};
        laptop.open(to::Backup{});
        laptop.click_widget("back_up");
        ASSERT_TRUE(laptop.wait_until([&] { return platform::is_present(file); }));
    }
    HeadlessApp desktop;
    desktop.drop({file});
    desktop.key(SDLK_RETURN);
    EXPECT_TRUE(desktop.wait_until([&] { return desktop.parts().canvas.theme().name == "light"; }));
    EXPECT_EQ(stored_games(desktop), 3U);
}

TEST(SaveAs, SuggestsThePlayerAnd3bvAndATypedExtensionMakesAPicture) {
    HeadlessApp app;
    const ScratchFolder files;
    formats::Replay game = model_game({9, 8}, 10, 1, 50);
    game.player = "../Zoe: 王";
    const platform::Path picture = files.path() / "board.PNG";
    app.dialog_answer = {{picture}};
    app.open(to::Export{game});
    app.click_widget("save");
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("copy"); }));
    EXPECT_THAT(app.last_request.name,
                testing::EndsWith("s_3BV" +
                                  std::to_string(played_out(game.recording).board_measures().bbbv) +
                                  "_---Zoe--王.msreplay"));
    const app::Surface saved(IMG_Load(platform::to_utf8(picture).c_str()));
    ASSERT_NE(saved, nullptr);
    EXPECT_EQ(saved->w - saved->h, 32);
}

TEST(Comparing, FindsTheOtherGameOnTheSameMinesAndRefusesAnotherBoard) {
    HeadlessApp app;
    const ScratchFolder files;
    const platform::Path own = replay_file(files, 1, "Zoe");
    const platform::Path elsewhere = replay_file(files, 2, "Zoe");
    app.drop({own, elsewhere, replay_file(files, 1, "Ann", 300)});
    ASSERT_TRUE(app.wait_until([&] { return app.has_widget("players"); }));

    app.open(to::Viewer{store::load_replay(own)});
    app.click_widget("compare");
    app.await_store();
    EXPECT_FALSE(app.has_widget("rival1"));
    app.drop({elsewhere});
    app.click_widget("rival0");
    EXPECT_FALSE(app.parts().screens.top().is_dialog());
    EXPECT_FALSE(shows_viewer(app));
}

TEST(Racing, TheViewerStartsItAndOnlyTheGhostsFirstCellBegins) {
    HeadlessApp app;
    app.open(to::Viewer{model_game({9, 9}, 10, 1, 50)});
    app.click_widget("race");
    const Point start = app.parts().session.round().setup().start.value();
    app.click(app.centre_of({(start.x + 1) % 9, start.y}));
    EXPECT_EQ(app.board().state, State::ready);
    app.click(app.centre_of(start));
    EXPECT_EQ(app.board().state, State::playing);
    EXPECT_GT(app.game().stage().layout().twin.w, 0);
}

}  // namespace
}  // namespace sweeper::test
