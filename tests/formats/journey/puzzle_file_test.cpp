#include "formats/journey/puzzle_file.hpp"

#include <gmock/gmock.h>

#include "formats/journey/journey.hpp"

namespace sweeper::formats {
namespace {

constexpr std::string_view small_puzzle =
    "puzzle 1\nid tea-cup\nchapter silent-cells\ngrid hex\ndifficulty 7\n\n"
    "# * 1\n B - .\n\n"
    "mines 1\nsilent 2\ngiven 3\ninsights 4\ndearest 5\nwork 6\nseed 18446744073709551615\n";

std::string small_puzzle_with(std::string_view before, std::string_view after) {
    std::string text(small_puzzle);
    return text.replace(text.find(before), before.size(), after);
}

TEST(PuzzleFile, IsReadAndWrittenBack) {
    const PuzzleFile file = parse_puzzle_file(small_puzzle);
    EXPECT_EQ(file.puzzle.id, "tea-cup");
    EXPECT_EQ(file.puzzle.chapter, coach::Chapter::silent_cells);
    EXPECT_EQ(file.puzzle.layout.grid(), (Grid{3, 2, GridKind::hex}));
    EXPECT_THAT(rows_of(file.puzzle.layout), testing::ElementsAre("#*.", "BB."));
    EXPECT_THAT(file.puzzle.given, testing::ElementsAre(2, 4));
    EXPECT_EQ(file.difficulty, 7);
    EXPECT_EQ(file.recipe, (coach::composer::Recipe{1, 2, 3, 4, 5, 6, ~Seed{0}}));
    EXPECT_EQ(write_puzzle_file(file), small_puzzle);
}

TEST(PuzzleFile, IsReadAsEditorsSaveIt) {
    std::string saved = "\xEF\xBB\xBF\r\n";
    for (const char each : small_puzzle_with("grid hex", "Grid HEX"))
        saved += each == '\n' ? " \r\n\r\n" : each == ' ' ? "\t" : std::string(1, each);
    EXPECT_EQ(parse_puzzle_file(saved), parse_puzzle_file(small_puzzle));
}

TEST(PuzzleFile, IsRefusedWithTheLineAndTheCause) {
    const std::vector<std::array<std::string_view, 3>> faults{
        {"puzzle 1", "puzzle 2", "line 1: only 'puzzle 1'"},
        {"puzzle 1", "", "no line gives 'puzzle'"},
        {"tea-cup", "Tea cup", "line 2: an id"},
        {"silent-cells", "quiet", "line 3: 'chapter' is one of first-steps"},
        {"hex", "wrap", "line 7: a side has 3"},
        {"difficulty", "colour", "line 5: 'colour' is not a setting"},
        {"difficulty 7", "grid hex", "line 5: 'grid' is there twice"},
        {"# * 1", "# * 2", "line 7: cell 3 shows 2, but the mines around it make 1"},
        {"# * 1", "# . 0", "line 7: the 0 in cell 3 touches a covered cell"},
        {"B - .", "B -", "line 8: 2 cells, but the first row has 3"},
        {"B - .", "B - ?", "line 8: '?' is no cell"},
        {"# * 1\n B - .", "", "no rows"},
        {"mines 1", "mines 0", "line 10: 'mines' takes a number from 1"},
        {"work 6", "", "no line gives 'work'"},
        {"seed 1", "seed 9", "line 16: 'seed' takes"}};
    for (const auto& fault : faults) {
        EXPECT_THAT([&] { parse_puzzle_file(small_puzzle_with(fault[0], fault[1])); },
                    testing::ThrowsMessage<std::invalid_argument>(
                        testing::HasSubstr(std::string(fault[2]))));
    }
}

}  // namespace
}  // namespace sweeper::formats
