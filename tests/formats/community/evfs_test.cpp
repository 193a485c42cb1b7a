#include "formats/community/evfs.hpp"

#include <gmock/gmock.h>

#include "base/message.hpp"
#include "formats/community/evf.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

using testing::ElementsAre;

TEST(Evfs, SplitsIntoItsGamesWithAnyChecksum) {
    const std::string first = write_evf(model_game({6, 5}, 5, 1), {});
    const std::string second = old_evf_file(model_game({8, 8}, 10, 2), 3);
    for (const int checksum_size : {0, 32, 300}) {
        const std::string set = evfs_file({first, second}, checksum_size);
        EXPECT_TRUE(formats::begins_like_evfs(set));
        EXPECT_THAT(formats::split_evfs(set), ElementsAre(first, second));
    }
    EXPECT_FALSE(formats::begins_like_evfs(first));
}

TEST(Evfs, ACutCostsOnlyTheGameThatItIsIn) {
    const std::string set = evfs_file({"first", "second"});
    for (std::size_t size = evfs_file({"first"}).size() + 1; size < set.size(); ++size) {
        EXPECT_THAT(formats::split_evfs(std::string_view(set).substr(0, size)),
                    ElementsAre("first", std::nullopt));
    }
}

TEST(Evfs, RefusesNoGamesTooManyAndALaterVersion) {
    EXPECT_THROW(formats::split_evfs(evfs_file({})), Error);
    EXPECT_THROW(formats::split_evfs(evfs_file(std::vector<std::string>(200'001), 0)), Error);
    EXPECT_THROW(formats::split_evfs(evfs_file({"first"}).replace(0, 1, "\1")), Error);
}

}  // namespace
}  // namespace sweeper::test
