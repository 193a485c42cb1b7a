#include "platform/files.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "base/message.hpp"
#include "support/scratch_folder.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace sweeper::platform {
namespace {

TEST(Files, AnAtomicWriteMakesItsFolderAndLeavesOneFile) {
    const test::ScratchFolder folder;
    const Path file = folder.path() / to_path("扫雷 data") / "a.json";
    write_atomically(file, "old");
    write_atomically(file, "new");
    EXPECT_EQ(read_file(file, 1), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Files, FailuresAreErrors) {
    const test::ScratchFolder folder;
    const Path large = to_path(folder.write("large", std::string((1 << 20) + 1, '.')));
    EXPECT_THROW(read_file(large, 1), Error);
    EXPECT_THROW(read_file(folder.path(), 1), Error);
    EXPECT_THROW(read_file(folder.path() / "absent", 1), Error);
    EXPECT_THROW(write_atomically(large / "below a file", ""), Error);
}

TEST(Files, APipeIsWrittenIntoAndStaysOne) {
#ifdef _WIN32
    GTEST_SKIP() << "Windows keeps no pipes in folders";
#else
    const test::ScratchFolder folder;
    const Path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    std::filesystem::create_symlink(pipe, folder.path() / "link");
    std::fstream other_end(pipe, std::ios::in | std::ios::out);
    write_atomically(folder.path() / "link", "line\n");
    ASSERT_TRUE(std::filesystem::is_fifo(pipe));
    std::string line;
    std::getline(other_end, line);
    EXPECT_EQ(line, "line");
#endif
}

TEST(Files, SettingAsideNeverOverwrites) {
    const test::ScratchFolder folder;
    const Path first = set_aside(to_path(folder.write("file", "one")));
    const Path second = set_aside(to_path(folder.write("file", "two")));
    EXPECT_EQ(read_file(first, 1), "one");
    EXPECT_EQ(read_file(second, 1), "two");
}

}  // namespace
}  // namespace sweeper::platform
