#include "formats/msreplay.hpp"

#include <gtest/gtest.h>

#include "play/random_round.hpp"
#include "text/message.hpp"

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

TEST(OwnReplay, RefusesEveryCut) {
    const std::string bytes = formats::encode_replay({random_round(1).recording()});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(formats::decode_replay(bytes.substr(0, size)), text::Error) << size;
    }
}

TEST(OwnReplay, RefusesAnOpeningWithoutMines) {
    const formats::Replay replay{{.events = {{0, play::Input::open, {8, 8}}}}};
    EXPECT_THROW(formats::decode_replay(encode_replay(replay)), text::Error);
}

}  // namespace
}  // namespace sweeper::test
