#include <gmock/gmock.h>

#include "cli/run_cli.hpp"
#include "formats/native/msreplay.hpp"
#include "formats/native/refusals.hpp"
#include "play/scripted_round.hpp"
#include "support/foreign_files.hpp"

// What the program does when the disk, the memory or a stated limit runs out.
namespace sweeper::test {
namespace {

using testing::HasSubstr;

// A game that goes on clicking an open cell.
std::string replay_with_events(std::size_t count) {
    play::Round round(setup_on({"*..*", "....", "...."}));
    perform(round, "L a3");
    play::Recording recording = round.recording();
    recording.events.resize(
        count, {recording.length(), play::EventKind::open, recording.events.back().at});
    return formats::encode_replay({std::move(recording)});
}

TEST(Limits, AReplayWithTooManyEventsIsRefusedByName) {
    const ScratchFolder files;
    const Finished review = run_cli(
        {"review", files.write("long.msreplay", replay_with_events(formats::most_events + 1))});
    EXPECT_EQ(review.status, 1);
    EXPECT_THAT(review.err, HasSubstr("limit of 3000000 events"));
}

TEST(Limits, SoIsAnotherProgramsFile) {
    std::string text = rawvf_file("", {"0*0"}, "L a1");
    for (std::size_t i = 0; i < formats::most_events; ++i) text += "9 mt\n";
    const ScratchFolder files;
    const Finished info = run_cli({"replay", "info", files.write("long.rawvf", text)});
    EXPECT_EQ(info.status, 1);
    EXPECT_THAT(info.err, HasSubstr("limit of 3000000 events"));
}

TEST(Limits, WastedClicksBeyondTheListAreStillCounted) {
    const ScratchFolder files;
    const std::string file = files.write("long.msreplay", replay_with_events(60'002));
    const nlohmann::json review = json_lines(run_cli({"review", "--json", file})).at(0);
    EXPECT_EQ(review["wasted_clicks"], 60'000);
    EXPECT_LT(review["findings"].size(), 60'000U);
}

#ifdef __linux__

Finished run_in_shell(const std::string& script, Arguments arguments,
                      const std::string& input = "") {
    arguments.insert(arguments.begin(), {"sh", "-c", script, "sh", CLI_PROGRAM});
    return run(arguments, input);
}

TEST(Limits, EveryCommandReportsOutputThatCannotBeWritten) {
    const ScratchFolder files;
    const std::string replay = files.write("short.msreplay", replay_with_events(3));
    const std::string position = files.write("one.mine", "3x1x1\n1HH\n");
    for (const Arguments& command : std::vector<Arguments>{{"--help"},
                                                           {"--version"},
                                                           {"generate", "--count", "1000000"},
                                                           {"history", "--csv"},
                                                           {"play"},
                                                           {"play", "--json"},
                                                           {"autoplay", "--games", "1"},
                                                           {"solve", position},
                                                           {"hint", position},
                                                           {"review", replay},
                                                           {"replay", "info", replay, replay},
                                                           {"replay", "import", replay}}) {
        const Finished finished = run_in_shell("exec \"$@\" >/dev/full", command, "1\n1 1\n");
        EXPECT_EQ(finished.status, 1) << command[0];
        EXPECT_THAT(finished.err,
                    testing::EndsWith("The output cannot be written (No space left on device).\n"))
            << command[0];
    }
}

TEST(Limits, RunningOutOfMemoryGetsASentence) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "A sanitizer cannot start under a limit on memory";
#endif
    const ScratchFolder files;
    const std::string replay =
        files.write("long.msreplay", replay_with_events(formats::most_events));
    const Finished finished = run_in_shell("ulimit -v 60000; exec \"$@\"", {"review", replay});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("There is not enough memory"));
}

#endif

}  // namespace
}  // namespace sweeper::test
