#include "formats/community/warnings.hpp"

#include <gmock/gmock.h>

#include "formats/community/evf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/community/rmv.hpp"
#include "language/strings.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

std::string warned_of(const formats::Replay& replay) {
    std::string words;
    for (const Message& warning : warnings_about(replay)) words += language::Strings()(warning);
    return words;
}

std::string warned_of(const std::string& description, const std::string& clicks,
                      const std::string& last_lines = "") {
    return warned_of(formats::read_rawvf(rawvf_file(description, {"0*0"}, clicks) + last_lines));
}

TEST(Warnings, SayWhenPlayingGivesAnotherResult) {
    using testing::ContainsRegex;
    EXPECT_THAT(warned_of("Status: Won", "L a1"), ContainsRegex("was won, .* unfinished"));
    EXPECT_THAT(warned_of("Status: win", "L a1 L b1"), ContainsRegex("was won, .* lose it"));
    EXPECT_THAT(warned_of("Status: loss", "L a1 L c1"), ContainsRegex("was lost, .* win it"));
    EXPECT_THAT(warned_of("", "L a1", "1.0 boom\n"), ContainsRegex("was lost, .* unfinished"));
    EXPECT_THAT(warned_of("", "L a1", "won\n"), ContainsRegex("was won, .* unfinished"));
}

TEST(Warnings, AreSilentWhenTheFileAgreesOrSaysNothing) {
    EXPECT_EQ(warned_of("Status: won", "L a1 L c1", "1.0 won\n"), "");
    EXPECT_EQ(warned_of("Status: Lost", "L b1", "blast 2 1\n"), "");
    EXPECT_EQ(warned_of("", "L a1", "number1 1 1\n0.0 start\n1.0 sx 4 0\n"), "");
}

TEST(Warnings, CoverTheBinaryFormats) {
    formats::Replay game = model_game({8, 8}, 10, 1);
    std::string evf = write_evf(game, {});
    EXPECT_EQ(warned_of(formats::read_evf(evf)), "");
    evf[1] = 0;
    EXPECT_THAT(warned_of(formats::read_evf(evf)), testing::HasSubstr("was not won"));

    EXPECT_EQ(warned_of(formats::read_rmv(rmv_file(game, 2))), "");
    game.recording.events.resize(game.recording.events.size() / 2);
    EXPECT_THAT(warned_of(formats::read_rmv(rmv_file(game, 2))), testing::HasSubstr("unfinished"));
}

TEST(Warnings, NameTheFirstLineThatWasSkipped) {
    EXPECT_EQ(warned_of("", "L a1", "1.0 zz (8 8)\n"),
              "Line 9 is no known event and was skipped: '1.0 zz (8 8)'.");
    EXPECT_THAT(warned_of("", "L a1", "lc (8 8)\nlr (8 8)\n"),
                testing::StartsWith("2 lines are no known events"));
}

}  // namespace
}  // namespace sweeper::test
