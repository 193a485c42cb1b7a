#include <gtest/gtest.h>

#include "store/history/schema.hpp"
#include "support/scratch_folder.hpp"

namespace sweeper::store {
namespace {

TEST(Migrations, RunOnceAndAllOrNone) {
    const std::array<const char*, 4> steps{"CREATE TABLE t (a); INSERT INTO t VALUES (1)",
                                           "UPDATE t SET a = a + 10", "UPDATE t SET a = 0", "no"};
    const test::ScratchFolder data;
    const Database opened(data.path() / "history.db", Database::Access::write);
    for (const std::size_t count : {1, 2, 2}) migrate(opened, std::span(steps).first(count));
    EXPECT_THROW(migrate(opened, steps), Error);
    EXPECT_EQ(opened.ask("SELECT a FROM t"), 11);
    EXPECT_EQ(known_version(opened, steps), 2);
}

}  // namespace
}  // namespace sweeper::store
