#include <gtest/gtest.h>

#include "base/message.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/native/msreplay.hpp"
#include "play/metrics.hpp"
#include "play/random_round.hpp"
#include "play/scripted_round.hpp"
#include "store/files/replay_file.hpp"
#include "support/foreign_files.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

void expect_same_figures_back(const play::Round& round) {
    const formats::Replay replay{round.recording(), "王 Li", "", "CN", 1'700'000'000'000};
    for (const formats::Replay& back :
         {formats::read_evf(write_evf(replay, {})), formats::read_rawvf(write_rawvf(replay, {}))}) {
        const play::Round again(back.recording);
        EXPECT_EQ(again.board().state, round.board().state);
        EXPECT_EQ(measure(again), measure(round));
        EXPECT_EQ(back.player, replay.player);
        EXPECT_EQ(back.country, replay.country);
        EXPECT_EQ(back.started, replay.started);
    }
}

std::string export_refusal(const play::Round& round, const std::string& name) {
    const ScratchFolder folder;
    try {
        store::save_replay(folder.path() / name, {round.recording()}, {});
        return "";
    } catch (const Error& error) {
        EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
        return error.message().key;
    }
}

TEST(ReplayWriters, AnyInputsReadBackToTheSameFigures) {
    int begun = 0;
    for (Seed seed = 0; seed < 500 && !HasFailure(); ++seed) {
        const play::Round round = random_round(seed, 1);
        if (round.board().state == State::ready) continue;
        SCOPED_TRACE(seed);
        expect_same_figures_back(round);
        ++begun;
    }
    EXPECT_GT(begun, 400);
}

TEST(ReplayWriters, MovedMinesAreWrittenWhereTheyEnded) {
    play::Round round(setup_on({"*..*.."}));
    perform(round, "L b1");
    round.feed({70'000, play::EventKind::open, play::centre_of({3, 0}, Grid{}, 16)},
               {layout_of({"*...*."}), dealer::RulingKind::spared});
    expect_same_figures_back(round);
    EXPECT_EQ(formats::final_layout(round.recording()), layout_of({"*...*."}));
}

TEST(ReplayWriters, AGameOfPlainClicksKeepsItsPresses) {
    const formats::Replay game = model_game({8, 8}, 10, 1);
    EXPECT_EQ(formats::read_rawvf(write_rawvf(game, {})).recording, game.recording);
}

TEST(ReplayWriters, SayWhyAFormatCannotHoldAGame) {
    play::Round survived(setup_on({"*.*.."}, {.lives = 2}));
    EXPECT_EQ(export_refusal(survived, "a.evf"), "export.not_started");
    perform(survived, "L a1");
    EXPECT_EQ(export_refusal(survived, "a.evf"), "export.survived_hit");
    EXPECT_EQ(export_refusal(survived, "a.rawvf"), "export.survived_hit");
    EXPECT_EQ(export_refusal(survived, "a.msreplay"), "");
    EXPECT_EQ(export_refusal(survived, "a.avf"), "replay.unknown_extension");

    play::Round flagged(setup_on({"*.*.."}, {.win_by_flags = true}));
    perform(flagged, "L b1 R a1 R c1");
    EXPECT_EQ(export_refusal(flagged, "a.rawvf"), "export.won_by_flags");

    play::Round wide({.rules = {.grid = {256, 2}}});
    EXPECT_EQ(export_refusal(wide, "a.mbf"), "replay.no_mines");
    perform(wide, "L a1");
    EXPECT_EQ(export_refusal(wide, "a.evf"), "export.too_large");
    EXPECT_EQ(export_refusal(wide, "a.mbf"), "export.too_large");
    EXPECT_EQ(export_refusal(wide, "a.rawvf"), "");
}

TEST(ReplayWriters, AnExpertGameWithAFastMouseIsSmall) {
    const play::Recording fast = model_game({30, 16}, 99, 1, 1, 300).recording;
    play::Round round(fast.setup);
    for (const play::Event& event : fast.events) round.play(event);
    EXPECT_GT(round.recording().length(), 100'000);
    EXPECT_LT(formats::encode_replay({round.recording()}).size(), 8000U);
}

TEST(ReplayWriters, SayWhenTheBoardWasKnown) {
    const formats::Replay game = model_game({8, 8}, 10, 1);
    for (const bool known : {false, true}) {
        const formats::Fairness fairness{.known_board = known};
        EXPECT_EQ(formats::read_evf(write_evf(game, fairness)).recording.setup.retry, known);
        EXPECT_EQ(formats::read_rawvf(write_rawvf(game, fairness)).recording.setup.retry, known);
    }
}

TEST(ReplayWriters, OnlyAWinIsFairInEvf) {
    const auto fair_after = [](const std::string& clicks) {
        play::Round round(setup_on({"*.*."}));
        perform(round, clicks);
        return (formats::write_evf({round.recording()}, {.unaided = true})[1] &
                formats::evf_fair) != 0;
    };
    EXPECT_TRUE(fair_after("L b1 L d1"));
    EXPECT_FALSE(fair_after("L b1 L a1"));
    EXPECT_FALSE(fair_after("L b1"));
}

}  // namespace
}  // namespace sweeper::test
