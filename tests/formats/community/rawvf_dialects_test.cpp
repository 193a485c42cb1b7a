#include <gmock/gmock.h>

#include "formats/community/evf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/community/warnings.hpp"
#include "formats/native/msreplay.hpp"
#include "play/metrics.hpp"
#include "play/round.hpp"
#include "support/drawn_boards.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

formats::Replay corridor_game(const std::string& description, const std::string& clicks) {
    return formats::read_rawvf(rawvf_file(description, {"00*00000"}, clicks));
}

// The flag on f1 stands in the way of the last click's flood.
const std::string past_a_wrong_flag = "L a1 R f1 R c1 L h1";

TEST(RawvfDialects, LlamaSweepersFloodsClearFlags) {
    const formats::Replay replay =
        corridor_game("Program: LlamaSweeper\nStatus: won", past_a_wrong_flag);
    const play::Round round(replay.recording);
    EXPECT_EQ(round.board().state, State::won);
    EXPECT_EQ(round.flags_placed(), 1);
    EXPECT_TRUE(warnings_about(replay).empty());
    EXPECT_FALSE(round.retry_setup().floods_clear_flags);
    EXPECT_FALSE(round.next_setup().floods_clear_flags);

    const play::Round elsewhere(corridor_game("Program: Other", past_a_wrong_flag).recording);
    EXPECT_EQ(rows_of(elsewhere.board()), Rows{"01FHHF00"});
}

TEST(RawvfDialects, AGameWithAClearedFlagIsWonInEveryFormat) {
    formats::Replay replay = corridor_game("Program: LlamaSweeper", past_a_wrong_flag);
    replay.program = "Renamed";  // as a reader that knows no such rule sees it
    play::Metrics figures = measure(play::Round(replay.recording));
    for (const formats::Replay& back :
         {formats::decode_replay(encode_replay(replay)), formats::read_evf(write_evf(replay, {})),
          formats::read_rawvf(write_rawvf(replay, {}))}) {
        const play::Round round(back.recording);
        EXPECT_EQ(round.board().state, State::won);
        figures.path = measure(round).path;
        EXPECT_EQ(measure(round), figures);
    }
}

TEST(RawvfDialects, AGameThatClearsNoFlagNeedsNoSuchRule) {
    const formats::Replay replay = corridor_game("Program: LlamaSweeper", "L a1 R f1 R f1 L h1");
    EXPECT_FALSE(replay.recording.setup.floods_clear_flags);
}

TEST(RawvfDialects, ModesGoByManyNames) {
    const auto mode_named = [](const std::string& name) {
        return corridor_game("Mode: " + name, "L a1").recording.setup.rules.mode;
    };
    for (const char* name : {"ng", "Classic NG", "ClassicNG", "No Guess", "no-guessing", "NoGuess",
                             "Classic (NG)", "classic_no_guess", "经典无猜"}) {
        EXPECT_EQ(mode_named(name), Mode::no_guess) << name;
    }
    for (const char* name :
         {"", "Classic", "Cheat (hinted)", "Eff Boards", "Mean openings", "unfair"}) {
        EXPECT_EQ(mode_named(name), Mode::classic) << name;
    }
    EXPECT_EQ(mode_named("weak_no_guess"), Mode::strict);
    EXPECT_EQ(mode_named("fair"), Mode::fair);
}

TEST(RawvfDialects, TheAnalyserHasNoBoardLineAndEventsOfItsOwn) {
    const std::string usual = rawvf_file("", {"0*0", "000"}, "L a1");
    std::string analysed = usual + "Cell opened (Number 1) 1 1\n0.000 Solved 3BV: 1 of 5\n";
    analysed.replace(analysed.find("Board:"), 6, "RAW_3BV: 5");
    EXPECT_EQ(formats::read_rawvf(analysed), formats::read_rawvf(usual));
}

}  // namespace
}  // namespace sweeper::test
