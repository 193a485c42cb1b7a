#include <gtest/gtest.h>

#include "coach/review/review.hpp"
#include "formats/boards/board_code.hpp"
#include "formats/native/msreplay.hpp"
#include "formats/replay_formats.hpp"
#include "play/metrics.hpp"
#include "play/scripted_round.hpp"
#include "session/bot_game.hpp"
#include "session/records/ended_game.hpp"
#include "solver/bot/best_move.hpp"
#include "store/history/history.hpp"
#include "support/any_grid.hpp"
#include "support/property.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

// Dealt in any mode, or on a drawn board, and played at random.
play::Round round_on_any_grid(Random& random) {
    play::Setup setup{.rules = rules_on_any_grid(random, static_cast<Mode>(random.below(4))),
                      .seed = random.next()};
    if (random.below(3) == 0) {
        setup.layout = layout_on_any_grid(random, {9, 9}, 15);
        setup.rules = fitted({}, *setup.layout);
        setup.source = play::Source::chosen_board;
    }
    play::Round round(setup);
    const Grid grid = setup.rules.grid;
    Millis time = 0;
    for (int moves = random.below(40); moves > 0 || round.board().state == State::ready; --moves) {
        round.play(
            {static_cast<Action>(random.below(5) % 3), grid.point(random.below(grid.cells()))},
            [&] { return time += 100; });
    }
    return round;
}

PROPERTY(AnyGrid, SurvivesAReplayAJournalAndACode) {
    Random random(seed);
    const play::Round round = round_on_any_grid(random);
    const play::Recording read =
        formats::decode_replay(formats::encode_replay({round.recording()})).recording;
    ASSERT_EQ(read, round.recording());
    EXPECT_EQ(played_out(read).board().cells, round.board().cells);
    EXPECT_EQ(played_out(read).layout(), round.layout());

    play::Recording continued = read.cut(0);
    const std::string rest = formats::encode_continuation(read, 0);
    ByteReader in(rest);
    formats::decode_continuation(in, continued);
    EXPECT_EQ(continued, read);

    Progress unwatched;
    const play::Setup shared = formats::board_to_share(round).value();
    const play::Setup coded =
        formats::read_board_code(formats::write_board_code(shared, unwatched), unwatched);
    EXPECT_EQ(coded.rules, shared.rules);
    EXPECT_EQ(coded.layout, shared.layout);
    EXPECT_TRUE(coach::review_game(read).value().exact);
}

PROPERTY(AnyGrid, ThreeBVIsTheFewestClicksThatWin) {
    Random random(seed);
    const Layout layout = layout_on_any_grid(random, {10, 10}, 5 + random.below(15));
    play::Round round({.rules = fitted({}, layout), .layout = layout});
    int clicks = 0;
    for (const bool zeros : {true, false}) {
        for (int index = 0; index < layout.grid().cells(); ++index) {
            if (!layout.is_safe(index) || layout.is_zero(index) != zeros) continue;
            clicks +=
                round.play({Action::open, layout.grid().point(index)}, [] { return 0; }).moved()
                    ? 1
                    : 0;
        }
    }
    ASSERT_EQ(round.board().state, State::won);
    const play::Metrics metrics = measure(round);
    EXPECT_EQ(metrics.board.bbbv, clicks);
    EXPECT_EQ(metrics.board.bbbv_solved, clicks);
    EXPECT_GE(metrics.zini, 1);
    EXPECT_LE(metrics.zini, clicks);
}

PROPERTY(AnyGrid, TheSolverWinsWhereverNoLuckIsNeeded) {
    Random random(seed);
    const Rules rules = rules_on_any_grid(random, static_cast<Mode>(1 + random.below(3)));
    solver::Bot bot;
    session::BotGame game(bot, {.rules = rules, .seed = seed},
                          solver::strongest_start(Board(rules)));
    EXPECT_TRUE(game.play_out());
    EXPECT_EQ(game.board().exploded, 0);
}

TEST(AnyGrid, FormatsOfSquaresRefuseWithTheReason) {
    const std::array<std::pair<play::Setup, std::string>, 4> boards{{
        {setup_on({"*..", "...", "..."}, {.grid = {.kind = GridKind::hex}}), "hex"},
        {setup_on({"*..", "...", "..."}, {.grid = {.kind = GridKind::wrap}}), "wrap"},
        {setup_on({"*.#", "...", "..."}), "holes"},
        {setup_on({"*.B", "...", "..."}), "silent"},
    }};
    for (const auto& [setup, reason] : boards) {
        play::Round round(setup);
        round.play({Action::open, {1, 1}}, [] { return 0; });
        for (const char* extension : {".evf", ".rawvf", ".mbf"}) {
            try {
                formats::write_replay(extension, {round.recording()}, {});
                ADD_FAILURE() << reason << extension;
            } catch (const Error& error) {
                EXPECT_EQ(error.message().key, "export.cannot_hold." + reason);
            }
        }
    }
}

TEST(AnyGrid, EachGradeAndGridHasRecordsOfItsOwnThatOutliveDamage) {
    const ScratchFolder data;
    std::vector<store::RuleSet> played;
    for (const Difficulty grade : {Difficulty::any, Difficulty::easy, Difficulty::medium}) {
        for (const GridKind kind : {GridKind::square, GridKind::wrap}) {
            play::Round round(
                {.rules = {.grid = {9, 9, kind}, .mode = Mode::no_guess, .difficulty = grade},
                 .seed = 1});
            round.play({Action::open, {4, 4}}, [] { return 0; });
            played.push_back(store::rule_set_of(round.setup()));
            store::History(data.path()).add(session::own_game({round.recording()}, played.size()));
        }
    }
    EXPECT_EQ(groups_of(store::History(data.path()).index()).size(), played.size());

    data.write("history.db", data.read("history.db").replace(0, 100, 100, '\0'));
    std::vector<store::RuleSet> salvaged;
    store::History history(data.path(), {.retell = session::retell_game});
    const store::GameList list = history.games();
    for (const store::GameRecord& game : list.games) salvaged.push_back(game.rule_set);
    EXPECT_EQ(salvaged, played);
}

}  // namespace
}  // namespace sweeper::test
