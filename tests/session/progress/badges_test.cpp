#include <gmock/gmock.h>

#include "formats/journey/journey.hpp"
#include "session/progress/travelling.hpp"
#include "store/history/made_up_games.hpp"

namespace sweeper::test {
namespace {

using store::NoBestTime;
using testing::ElementsAre, testing::IsEmpty, testing::IsSupersetOf;

std::vector<std::string_view> earned(const std::vector<session::Badge>& badges) {
    std::vector<std::string_view> names;
    for (const session::Badge& badge : badges) {
        if (badge.is_earned()) names.push_back(badge.name);
    }
    return names;
}

std::vector<std::string_view> earned_by(const std::function<void(store::GameSummary&)>& change) {
    store::GameSummary game{.time = 200'000,
                            .bbbv = 150,
                            .clicks = 200,
                            .outcome = store::Outcome::won,
                            .unhurt = true};
    change(game);
    const store::HistoryIndex history{
        .rule_sets = {{0, {{.grid = presets[2].grid, .mines = presets[2].mines}}}},
        .games = {game}};
    return earned(session::badges_of(history, {}));
}

TEST(Badges, SkillTakesOnesOwnUnaidedWinOnAnUnseenBoard) {
    EXPECT_THAT(earned_by([](auto&) {}),
                ElementsAre("first-win", "expert", "unscathed", "quick-expert"));
    EXPECT_THAT(earned_by([](auto& game) { game.unhurt = false; }),
                ElementsAre("first-win", "expert"));
    EXPECT_THAT(earned_by([](auto& game) { game.no_best_time = NoBestTime::paused; }),
                ElementsAre("first-win", "expert", "unscathed"));
    EXPECT_THAT(earned_by([](auto& game) { game.no_best_time = NoBestTime::hint; }),
                ElementsAre("first-win"));
    EXPECT_THAT(earned_by([](auto& game) { game.no_best_time = NoBestTime::chosen_board; }),
                IsEmpty());
    EXPECT_THAT(earned_by([](auto& game) { game.origin = store::Origin::practice; }), IsEmpty());
    EXPECT_THAT(earned_by([](auto& game) { game.origin = store::Origin::imported; }), IsEmpty());
    EXPECT_THAT(earned_by([](auto& game) { game.outcome = store::Outcome::lost; }), IsEmpty());
}

TEST(Badges, EveryOneHasItsWordsAndCanBeEarned) {
    store::HistoryIndex history;
    for (const Preset& level : presets) {
        const Rules rules{.grid = level.grid, .mines = level.mines, .difficulty = Difficulty::evil};
        history.rule_sets[static_cast<int>(history.rule_sets.size())] = {rules, true};
    }
    history.rule_sets[99] = {
        {.grid = {40, 30}, .mines = 200, .mode = Mode::fair, .shape = Shape::ring, .silent = 5}};
    for (const auto& [id, rule_set] : history.rule_sets) {
        history.games.insert(history.games.end(), 10,
                             {.time = 9000,
                              .rule_set = id,
                              .bbbv = 30,
                              .clicks = 20,
                              .outcome = store::Outcome::won,
                              .no_flag = true,
                              .unhurt = true});
    }

    store::Learnt learnt{.lesson_done = true};
    learnt.skills[0].right = 50;
    for (const coach::Puzzle& puzzle : formats::journey())
        learnt.feats.puzzles[puzzle.id].stars = 3;
    learnt.feats.puzzles["master-endless"].clears = 10;
    for (Day day = 21'000; day < 21'030; ++day) {
        learnt.dailies.insert(day);
        learnt.feats.days[day].clear = store::DailyResult::Clear{};
    }

    const language::Strings strings;
    EXPECT_GE(session::badges_of({}, {}).size(), 30U);
    EXPECT_THAT(earned(session::badges_of({}, {})), IsEmpty());
    for (const session::Badge& badge : session::badges_of(history, learnt)) {
        const std::string key = "badge." + std::string(badge.name);
        EXPECT_TRUE(badge.is_earned()) << key;
        EXPECT_TRUE(strings.has(key) && strings.has(key + ".about")) << key;
    }
}

TEST(Badges, OldGamesEarnThemQuietlyAndTheyOutlastTheGames) {
    const ScratchFolder data;
    fill_with_expert_games(data.path(), 400, 1'800'000'000'000);
    {
        Traveller player(data);
        player.awards.refresh();
        player.settle();
        EXPECT_THAT(earned(player.awards.all()), IsSupersetOf({"expert", "hundred", "ranked"}));
        EXPECT_THAT(player.awards.just_earned(), IsEmpty());
    }
    EXPECT_THAT(earned(session::badges_of({}, store::LearningFile(data.path()).read().learnt)),
                IsSupersetOf({"expert", "hundred", "ranked"}));
}

TEST(Badges, EachIsAnnouncedOnce) {
    const ScratchFolder data;
    Traveller player(data);
    for (const Day day : {20'000, 20'002}) {
        player.daily.play(day, player.time);
        player.settle();
        player.clear();
        EXPECT_EQ(std::ranges::count(earned(player.awards.just_earned()), "daily"),
                  day == 20'000 ? 1 : 0);
    }
}

TEST(Badges, AHintDoesNotHideThatTheBoardWasChosen) {
    for (const play::Source source : {play::Source::chosen_seed, play::Source::fresh_seed}) {
        const ScratchFolder data;
        Traveller player(data);
        player.sitting.start({.rules = {.mode = Mode::no_guess}, .seed = 1, .source = source},
                             player.time);
        player.sitting.note_help(player.time);
        player.make(Action::open, 40);
        player.clear();
        EXPECT_EQ(earned(player.awards.all()).empty(), source == play::Source::chosen_seed);
    }
}

}  // namespace
}  // namespace sweeper::test
