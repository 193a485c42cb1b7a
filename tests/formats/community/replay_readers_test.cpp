#include <gtest/gtest.h>

#include <cctype>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/message.hpp"
#include "formats/boards/mbf.hpp"
#include "formats/community/avf.hpp"
#include "formats/community/evf.hpp"
#include "formats/community/rawvf.hpp"
#include "formats/json/replay_json.hpp"
#include "store/files/game_file.hpp"
#include "store/files/replay_file.hpp"
#include "support/drawn_boards.hpp"
#include "support/foreign_files.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::test {
namespace {

using namespace std::string_literals;

std::string from_hex(const std::string& hex) {
    std::istringstream words(hex);
    std::string bytes;
    for (int byte = 0; words >> std::hex >> byte;) bytes += static_cast<char>(byte);
    return bytes;
}

// The key of the error that loading gives, or "" if the file loads.
std::string refusal_of(const ScratchFolder& folder, const std::string& name,
                       std::string_view bytes) {
    const std::string path = folder.write(name, bytes);
    try {
        store::load_replay(platform::to_path(path));
        return "";
    } catch (const Error& error) {
        EXPECT_EQ(error.file(), path);
        return error.message().key;
    }
}

const std::string small_rawvf =
    "Width: 3\nHeight: 2\nMines: 1\nPlayer: A\nBoard:\n00*\n000\nEvents:\n"
    "-0.050 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8) ()\nnumber0 1 1\n0.45 lc (40 24)\n0.5 lr (40 24)\n"
    "0.5 won\n";

TEST(ReplayReaders, EveryFormatGivesTheGameThatWasWritten) {
    const ScratchFolder folder;
    for (Seed seed = 0; seed < 4; ++seed) {
        const formats::Replay game = model_game({9 + 7 * static_cast<int>(seed), 7}, 14, seed);
        for (const SampleFile& file : in_every_format(game)) {
            const platform::Path path = platform::to_path(folder.write(file.name, file.bytes));
            const formats::Replay read = store::load_replay(path);
            EXPECT_EQ(read.player, "Ada") << file.name;
            EXPECT_EQ(play::Round(read.recording).board().state, State::won) << file.name;
            EXPECT_EQ(measure(play::Round(read.recording)), measure(play::Round(game.recording)))
                << file.name;
            EXPECT_EQ(store::GameFile(path).board().layout, game.recording.setup.layout)
                << file.name;
        }
    }
}

TEST(ReplayReaders, ACutBinaryFileIsRefused) {
    const ScratchFolder folder;
    for (const SampleFile& file : in_every_format(model_game({6, 5}, 5, 1, 50))) {
        if (file.name.ends_with(".rawvf")) continue;  // a cut between lines is a shorter game
        EXPECT_EQ(refusal_of(folder, file.name, ""), "replay.empty");
        for (std::size_t size = 1; size < file.bytes.size(); size += 7) {
            EXPECT_NE(refusal_of(folder, file.name, file.bytes.substr(0, size)), "")
                << file.name << " cut at " << size;
        }
    }
}

TEST(ReplayReaders, AFileIsReadWhateverItsExtension) {
    const ScratchFolder folder;
    const formats::Replay game = model_game({6, 5}, 5, 1);
    for (const SampleFile& file : in_every_format(game)) {
        const formats::Replay right =
            store::load_replay(platform::to_path(folder.write(file.name, file.bytes)));
        for (const char* name : {"a", "a.txt", "a.mbf", "a.avf", "a.EVF", "a.evfs", "a.mvf",
                                 "a.rmv", "a.rawvf", "a.msreplay"}) {
            const platform::Path path = platform::to_path(folder.write(name, file.bytes));
            EXPECT_TRUE(store::is_replay_file(path)) << file.name << " as " << name;
            EXPECT_EQ(store::load_replay(path), right) << file.name << " as " << name;
        }
    }
}

TEST(ReplayReaders, WhatIsNoReplayIsToldSo) {
    const ScratchFolder folder;
    EXPECT_EQ(refusal_of(folder, "a.evf", "<html>Not found</html>"), "replay.not_format");
    EXPECT_EQ(refusal_of(folder, "a.zip", "PK\3\4"), "replay.unknown_format");
    EXPECT_FALSE(store::is_replay_file(platform::to_path(folder.write("a", "..*\n..."))));
}

TEST(ReplayReaders, AFileOverTheLimitIsRefused) {
    const ScratchFolder folder;
    const std::string bytes((std::size_t{store::replay_limit_mib} << 20) + 1, 'x');
    EXPECT_EQ(refusal_of(folder, "a.avf", bytes), "file.too_large");
}

TEST(ReplayReaders, EvfWithPausesAndRecordsOfOtherKinds) {
    const formats::Json info = replay_json(formats::read_evf(
        from_hex("04 B0 00 02 03 00 01 10 00 00 00 02 00 00 01 F4 58 58 0 0 0 0 0 0 0 0 "
                 "0 0 0 0 0 0 0 0 58 00 41 00 00 00 00 00 20 00 00 02 00 00 08 00 08 "
                 "03 32 00 00 00 00 64 01 00 00 C9 01 27 10 41 00 FF 01 C0 02 00 00 20 00 10 "
                 "03 32 00 00 00 00 52 00 00 00 00")));
    EXPECT_EQ(info["won"], true);
    EXPECT_EQ(info["time"], 0.5);
    EXPECT_EQ(info["player"], "A");
}

TEST(ReplayReaders, AvfFindsAFirstClickFarToTheRight) {
    formats::Replay game = model_game({60, 4}, 10, 1);
    for (int x = 0; x < 960; x += 16) {
        game.recording.events[0].at.x = game.recording.events[1].at.x = x;
        EXPECT_EQ(formats::read_avf(avf_file(game)).recording.events[0], game.recording.events[0]);
    }
}

TEST(ReplayReaders, RawvfAsPeopleSaveIt) {
    const formats::Replay clean = formats::read_rawvf(small_rawvf);
    EXPECT_EQ(replay_json(clean)["time"], 0.5);
    std::string spaced = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char each : small_rawvf) {
        spaced +=
            each == '\n' ? " \r\n\r\n\t"s : std::string(1, static_cast<char>(std::toupper(each)));
        wide += {each, '\0'};
    }
    EXPECT_EQ(formats::read_rawvf(spaced), clean);
    EXPECT_EQ(formats::read_rawvf(wide), clean);
}

TEST(ReplayReaders, RawvfShiftChordsAndSwitchesQuestionMarks) {
    const std::string start = small_rawvf.substr(0, small_rawvf.find("number0"));
    const auto rows_after = [&](const std::string& events) {
        return rows_of(play::Round(formats::read_rawvf(start + events).recording).board());
    };
    const std::string flag = "1 rc (40 8)\n1 rr (40 8)\n";
    EXPECT_EQ(rows_after(flag + "2 sc (24 8)\n2 lr (24 8)"), (Rows{"01F", "011"}));
    EXPECT_EQ(rows_after("1 mt (0 0)\n" + flag + flag), (Rows{"01?", "01H"}));
}

TEST(ReplayReaders, ALyingRawvfIsToldWhatIsWrong) {
    const ScratchFolder folder;
    const auto refusal_with = [&](const std::string& from, const std::string& to) {
        std::string changed = small_rawvf;
        return refusal_of(folder, "a.rawvf", changed.replace(changed.find(from), from.size(), to));
    };
    EXPECT_EQ(refusal_with("Mines: 1", "Mines: 2"), "replay.mine_count");
    EXPECT_EQ(refusal_with("Width: 3", "Width: 2000"), "replay.bad_line");
    EXPECT_EQ(refusal_with("Width: 3", "Width: 99999999999"), "rules.range.width");
    EXPECT_EQ(refusal_with("Width: 3", ""), "replay.missing_key");
    EXPECT_EQ(refusal_with("Player: A", "SquareSize: 0"), "replay.no_cell_size");
    EXPECT_EQ(refusal_with("Player: A", "Lawnmower: ON"), "replay.other_rules");
    EXPECT_EQ(refusal_with("(40 24)", "(40"), "replay.bad_line");
    EXPECT_EQ(refusal_with("0.5 won", "Board:"), "replay.second_board");
}

TEST(ReplayReaders, ANameCannotSteerTheTerminal) {
    formats::Replay game = model_game({6, 5}, 5, 1);
    game.player = "a\x1b[2J\xC2\x9Bz";
    EXPECT_EQ(replay_json(formats::read_avf(avf_file(game)))["player"], "a�[2J�z");
}

TEST(Mbf, ReadsWritesAndChecks) {
    const std::string bytes = from_hex("03 02 00 01 02 00");
    EXPECT_EQ(formats::read_mbf(bytes), layout_of({"..*", "..."}));
    EXPECT_EQ(formats::write_mbf(layout_of({"..*", "..."})), bytes);
    const ScratchFolder folder;
    for (const char* name : {"a.ABF", "a.txt", "a"}) {
        EXPECT_EQ(store::GameFile(platform::to_path(folder.write(name, bytes))).board().layout,
                  layout_of({"..*", "..."}));
    }
    for (const char* bad : {"03 02 00 01 03 00", "03 02 00 02 02 00 02 00", "03 02 00 01 02 00 00",
                            "FF FF FE 00 01 01", "00 02 00 01 00 00"}) {
        EXPECT_THROW(formats::read_mbf(from_hex(bad)), Error) << bad;
    }
}

}  // namespace
}  // namespace sweeper::test
