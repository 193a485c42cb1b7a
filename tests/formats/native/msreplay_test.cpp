#include "formats/native/msreplay.hpp"

#include <gtest/gtest.h>

#include "base/message.hpp"
#include "play/random_round.hpp"

namespace sweeper::test {
namespace {

TEST(OwnReplay, HoldsEveryGame) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const play::Round round = random_round(seed);
        const formats::Replay played{round.recording(), "王", "", "CN", 1'700'000'000'123};
        ASSERT_EQ(formats::decode_replay(encode_replay(played)), played) << seed;
        const formats::Replay retried{{round.retry_setup()}};
        ASSERT_EQ(formats::decode_replay(encode_replay(retried)), retried) << seed;
    }
}

TEST(OwnReplay, HoldsAnyPositionAndALongWait) {
    const formats::Replay replay{
        {.events = {{0, play::EventKind::pointer_move, {INT32_MIN, INT32_MAX}},
                    {1LL << 49, play::EventKind::left_down, {0, INT32_MIN}}}}};
    EXPECT_EQ(formats::decode_replay(encode_replay(replay)), replay);
}

TEST(OwnReplay, AFileOfVersionOneStaysReadable) {
    using play::EventKind;
    const formats::Replay replay =
        formats::decode_replay({"\x89\x4D\x53\x52\x01\x01\x41\x00\x00\x00\x03\x02\x01\x01\x01\x00"
                                "\x01\x10\x00\x04\x00\x10\x00\x01\x02\x06\x30\xF8\x6C\x73\x53\x1B"
                                "\x48\xC4\xB7\xE3\x7A\x56\x86\x82\x8F\x5B\x8F\x3C\x3D\xBC\x03\x00",
                                48});
    EXPECT_EQ(replay.player, "A");
    EXPECT_EQ(replay.recording.events,
              (std::vector<play::Event>{{0, EventKind::left_down, {8, 8}},
                                        {50, EventKind::left_up, {8, 8}},
                                        {200, EventKind::pointer_move, {20, 9}},
                                        {210, EventKind::pointer_move, {18, 12}},
                                        {450, EventKind::left_down, {40, 24}},
                                        {550, EventKind::left_up, {40, 24}}}));
    EXPECT_EQ(play::Round(replay.recording).board().state, State::won);
}

TEST(OwnReplay, RefusesEveryCut) {
    const std::string bytes = formats::encode_replay({random_round(1).recording()});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(formats::decode_replay(bytes.substr(0, size)), Error) << size;
    }
}

TEST(OwnReplay, RefusesAnOpeningWithoutMines) {
    const formats::Replay replay{{.events = {{0, play::EventKind::open, {8, 8}}}}};
    EXPECT_THROW(formats::decode_replay(encode_replay(replay)), Error);
}

TEST(OwnReplay, IsOfVersionTwoOnlyWhereVersionOneCannotHoldTheGame) {
    const auto version_for = [](const formats::Replay& replay) {
        const std::string bytes = encode_replay(replay);
        EXPECT_EQ(formats::decode_replay(bytes), replay);
        return bytes[formats::msreplay_signature.size()];
    };
    EXPECT_EQ(version_for({}), 1);
    EXPECT_EQ(version_for({.started = 0}), 1);
    EXPECT_EQ(version_for({.started = -1}), 2);
    EXPECT_EQ(version_for({.recording = {{.floods_clear_flags = true}}}), 2);
    EXPECT_EQ(version_for({.recording = {{.floods_clear_flags = true}}, .started = 7}), 2);
}

}  // namespace
}  // namespace sweeper::test
