#include "formats/journey/journey.hpp"

#include "formats/native/msreplay.hpp"
#include "session/progress/travelling.hpp"
#include "session/records/ended_game.hpp"

namespace sweeper::test {
namespace {

using coach::Chapter;

const coach::Puzzle& some_puzzle() {
    return session::puzzles_of(Chapter::two_numbers)[2];
}

class Travelling : public testing::Test {
protected:
    void play(const coach::Puzzle& puzzle = some_puzzle()) {
        player->journey.play(puzzle, player->time);
        player->settle();
    }

    int stars_for(const std::function<void()>& first) {
        play();
        first();
        player->clear();
        return player->journey.merits().stars();
    }

    void quit_and_start_again() {
        player->sitting.shelve(player->time);
        player.reset();
        player.emplace(data);
        player->sitting.resume_latest(0);
        player->settle();
    }

    ScratchFolder data;
    std::optional<Traveller> player{data};
};

TEST_F(Travelling, EachStarHasItsConditionAndTheBestStay) {
    EXPECT_EQ(stars_for([&] { player->hit_a_mine(); }), 1);
    EXPECT_EQ(stars_for([&] { player->sitting.note_help(player->time); }), 2);
    EXPECT_EQ(
        stars_for([&] {
            const std::vector<double> risks =
                solver::analyse(solver::Position(player->sitting.board())).probabilities;
            player->make(
                Action::open,
                player->covered_cell(false, [&](int cell) { return risks[cell] > 0; }).value());
        }),
        2);
    EXPECT_EQ(player->journey.merits().unproven_moves, 1);
    EXPECT_EQ(player->feats().of_puzzle(some_puzzle().id).stars, 2);

    EXPECT_EQ(stars_for([] {}), 3);
    EXPECT_EQ(stars_for([&] { player->hit_a_mine(); }), 1);
    quit_and_start_again();
    EXPECT_EQ(player->feats().of_puzzle(some_puzzle().id).stars, 3);
    EXPECT_EQ(player->feats().of_puzzle(some_puzzle().id).clears, 5);
}

TEST_F(Travelling, AnUndoneHitEarnsNoSecondStar) {
    EXPECT_EQ(stars_for([&] {
                  player->hit_a_mine();
                  player->sitting.undo(player->time);
                  player->settle();
              }),
              1);
}

TEST_F(Travelling, TheSameMinesAgainForgetAnUndo) {
    EXPECT_EQ(stars_for([&] {
                  player->make_a_proven_move();
                  player->sitting.undo(player->time);
                  player->settle();
                  player->sitting.retry(player->time);
              }),
              3);
}

TEST_F(Travelling, PlayFromAReplayEarnsNothingAndIsNotThePuzzleItself) {
    play();
    player->make_a_proven_move();
    play::Recording watched = player->sitting.round().recording();
    watched.setup.practice = play::Practice::from_replay;
    player->sitting.new_game(player->time);

    player->sitting.play_on_from(watched, player->time);
    player->settle();
    player->sitting.undo(player->time);
    player->settle();
    player->clear();
    EXPECT_EQ(player->feats().of_puzzle(some_puzzle().id).stars, 0);

    player->sitting.play_on_from(watched, player->time);
    player->settle();
    EXPECT_EQ(stars_for([] {}), 3);
}

TEST_F(Travelling, ANoteClosesTheWayBackToTheLastGame) {
    stars_for([] {});
    play(formats::journey().front());
    ASSERT_TRUE(player->sitting.can_bring_back());
    const int noted = player->covered_cell(true, [](int) { return true; }).value();
    player->sitting.pencil(player->sitting.board().grid().point(noted), play::Note::mine,
                           player->time);
    EXPECT_FALSE(player->sitting.can_bring_back());
}

TEST_F(Travelling, TheClearThatOpensAChapterSaysSo) {
    for (int each = 0; each <= session::clears_to_go_on; ++each) {
        play(formats::journey()[each]);
        player->clear();
        EXPECT_EQ(player->journey.chapter_opened(), each + 1 == session::clears_to_go_on
                                                        ? std::optional(Chapter::two_numbers)
                                                        : std::nullopt);
    }
}

TEST_F(Travelling, TheThirdStarIsKeptByAPlayerWhoQuitsAtOnce) {
    play();
    while (!player->sitting.board().is_over()) player->make_a_proven_move();
    quit_and_start_again();
    EXPECT_EQ(player->feats().of_puzzle(some_puzzle().id).stars, 3);
}

TEST_F(Travelling, AHalfDonePuzzleWaitsWithItsNotesAndDoesNotGreetThePlainPlayer) {
    play();
    player->make_a_proven_move();
    const int noted = player->covered_cell(true, [](int) { return true; }).value();
    player->sitting.pencil(player->sitting.board().grid().point(noted), play::Note::mine,
                           player->time);
    const std::vector<Cell> left = player->sitting.board().cells;

    play(formats::journey().front());
    play();
    EXPECT_EQ(player->sitting.board().cells, left);

    player->sitting.start(session::fresh_setup({}), player->time);
    quit_and_start_again();
    EXPECT_TRUE(player->sitting.untouched());

    play();
    EXPECT_EQ(player->sitting.board().cells, left);
    EXPECT_EQ(player->sitting.round().notes(), (play::Notes{{noted, play::Note::mine}}));
    EXPECT_TRUE(player->sitting.takes_moves());

    quit_and_start_again();
    EXPECT_EQ(player->sitting.board().cells, left);
    EXPECT_TRUE(store::History(data.path()).index().games.empty());
}

TEST_F(Travelling, StartingOverLeavesNothingToComeBackTo) {
    play();
    const std::vector<Cell> fresh = player->sitting.board().cells;
    player->make_a_proven_move();
    player->sitting.new_game(player->time);
    play(formats::journey().front());
    play();
    EXPECT_EQ(player->sitting.board().cells, fresh);
}

TEST_F(Travelling, EndlessPuzzlesDifferAndAreCounted) {
    std::vector<play::Setup> played;
    for (int each = 0; each < 2; ++each) {
        player->journey.play_endless(Chapter::first_steps, player->time);
        player->settle();
        played.push_back(player->sitting.round().setup());
        player->clear();
    }
    EXPECT_NE(played[0], played[1]);
    player->sitting.new_game(player->time);
    player->clear();
    EXPECT_EQ(player->feats().of_puzzle(session::endless_id(Chapter::first_steps)).clears, 2);
    EXPECT_EQ(session::tally_of(formats::journey(), player->feats()).stars, 0);
}

TEST_F(Travelling, AReplayHoldsThePuzzleAndSetsNoRecord) {
    stars_for([] {});
    const formats::Replay replay = player->sitting.replay();
    EXPECT_EQ(formats::decode_replay(formats::encode_replay(replay)), replay);
    EXPECT_THROW(session::export_replay(data.path() / "puzzle.evf", replay), Error);

    const store::HistoryIndex index = store::History(data.path()).index();
    EXPECT_EQ(index.games.at(0).origin, store::Origin::journey);
    EXPECT_TRUE(groups_of(index).empty());

    formats::Replay damaged = replay;
    damaged.recording.setup.given = {0};
    damaged.recording.setup.layout = layout_of({"*."});
    damaged.recording = {damaged.recording.setup};
    damaged.recording.setup.rules = fitted({}, *damaged.recording.setup.layout);
    EXPECT_THROW(formats::decode_replay(formats::encode_replay(damaged)), Error);
}

TEST(JourneyMap, TheWayLeadsPastWhatIsClearedAndComesBackToWhatWasSkipped) {
    const std::vector<coach::Puzzle>& all = formats::journey();
    store::Feats feats;
    EXPECT_EQ(session::puzzle_to_play(feats), &all.front());

    feats.last_puzzle = all[1].id;
    EXPECT_EQ(session::puzzle_to_play(feats), &all[1]);
    for (const int cleared : {1, 2}) feats.puzzles[all[cleared].id].stars = 1;
    EXPECT_EQ(session::puzzle_to_play(feats), &all[3]);

    for (const coach::Puzzle& puzzle : std::span(all).subspan(1))
        feats.puzzles[puzzle.id].stars = 1;
    EXPECT_EQ(session::puzzle_to_play(feats), &all.front());
    feats.puzzles[all.front().id].stars = 1;
    EXPECT_EQ(session::puzzle_to_play(feats), nullptr);
}

TEST(JourneyMap, AChapterOpensByHalfOfTheLastOrBySkippingAhead) {
    store::Feats feats;
    for (const coach::Puzzle& puzzle :
         session::puzzles_of(Chapter::first_steps).last(session::clears_to_go_on)) {
        EXPECT_FALSE(session::is_open(Chapter::two_numbers, feats));
        feats.puzzles[puzzle.id].stars = 1;
    }
    EXPECT_TRUE(session::is_open(Chapter::two_numbers, feats));

    EXPECT_FALSE(session::is_open(Chapter::master, feats));
    feats.chapters_shown.emplace("master");
    EXPECT_TRUE(session::is_open(Chapter::master, feats));
}

}  // namespace
}  // namespace sweeper::test
