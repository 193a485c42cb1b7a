#include "text/strings.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "text/describe.hpp"
#include "text/scan.hpp"

namespace sweeper::text {
namespace {

TEST(Strings, FillsPlaceholdersAndPicksTheSingular) {
    const Strings strings;
    EXPECT_EQ(summarise({}, strings), "Beginner 9×9 · 10 mines · Classic");
    EXPECT_EQ(summarise({.mines = 1}, strings), "Custom 9×9 · 1 mine · Classic");
}

TEST(Strings, AValueIsNeitherAPatternNorAControlSequence) {
    EXPECT_EQ(Strings()("file.with_cause", {{"file", "{cause}\x1b"}, {"cause", "x"}}),
              "{cause}�: x");
}

TEST(Describe, TimesReadLikeAClock) {
    EXPECT_EQ(clock_time(72'999), "1:12");
    EXPECT_EQ(clock_time(3'612'000), "1:00:12");
    EXPECT_EQ(exact_seconds(72'018), "72.018");
}

// String literals of the form "group.name" in the file.
void collect_dotted_literals(const std::filesystem::path& file, std::set<std::string>& found) {
    std::ifstream source(file);
    for (std::string line; std::getline(source, line);) {
        if (line.starts_with("#include")) continue;
        for (const std::string_view piece : split(line, "\"")) {
            const bool dotted =
                piece.find('.') != std::string_view::npos && piece.front() != '.' &&
                piece.back() != '.' &&
                piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.-") == std::string_view::npos;
            if (dotted && line.find('"' + std::string(piece) + '"') != std::string::npos) {
                found.emplace(piece);
            }
        }
    }
}

TEST(Strings, EveryKeyInTheSourceIsInTheTable) {
    std::set<std::string> literals;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_FOLDER)) {
        if (entry.is_regular_file()) collect_dotted_literals(entry.path(), literals);
    }
    ASSERT_TRUE(literals.contains("move.off_board"));

    const std::set<std::string> file_extensions{".json", ".svg", ".png", ".ttf",
                                                ".ttc",  ".otf", ".db"};
    const Strings strings;
    for (const std::string& key : literals) {
        if (file_extensions.contains(key.substr(key.rfind('.')))) continue;
        EXPECT_TRUE(strings.has(key)) << key;
    }
}

}  // namespace
}  // namespace sweeper::text
