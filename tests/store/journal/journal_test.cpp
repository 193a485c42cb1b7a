#include <gtest/gtest.h>

#include <set>

#include "play/random_round.hpp"
#include "store/journal/journal.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

TEST(Journal, CutAnywhereGivesTheStartOfItsGame) {
    const test::ScratchFolder data;
    const play::Recording whole = test::random_round(7, 99).recording();
    ASSERT_GT(whole.events.size(), 10U);
    Journal journal(data.path(), 1, {{whole.setup}});
    for (std::size_t count = 1; count <= 10; ++count) {
        const play::Recording so_far = whole.cut(count);
        journal.extend(std::span(so_far.events).last(1), so_far.rulings_from(count - 1), 0);
        journal.save();
    }
    journal.release();
    const std::string bytes = data.read("unfinished/1.playing");
    std::set<std::size_t> lengths;
    for (std::size_t size = 0; size <= bytes.size(); ++size) {
        const auto taken = Journal::take(
            platform::to_path(data.write("unfinished/1.playing", bytes.substr(0, size))));
        if (!taken) continue;
        const play::Recording& found = taken->replay().recording;
        EXPECT_EQ(found, whole.cut(found.events.size()));
        lengths.insert(found.events.size());
    }
    EXPECT_EQ(lengths.size(), 10U);
}

}  // namespace
}  // namespace sweeper::store
