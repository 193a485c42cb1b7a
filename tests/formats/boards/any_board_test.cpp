#include "formats/boards/any_board.hpp"

#include <gmock/gmock.h>

#include "language/strings.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

using testing::HasSubstr;

play::Setup pasted_setup(std::string_view written) {
    Progress progress;
    return formats::read_pasted_board(written, progress);
}

Rows pasted_rows(std::string_view written) {
    return rows_of(*pasted_setup(written).layout);
}

std::string paste_complaint(std::string_view written) {
    try {
        pasted_setup(written);
    } catch (const Error& error) {
        return language::Strings().explain(error);
    }
    return "accepted";
}

const std::string board_head =
    "# MINESWEEPER-BOARD v0.1\nauthor: A\nrows: 2\ncolumns: 3\nmines: 2\n";

TEST(AnyBoard, EveryFormGivesTheSameMinesFromAFileOrAPaste) {
    for (const std::string& written : std::vector<std::string>{
             "*..\n..*", "*21\r\n12*\r\n", "* 0 0\n0 0 *", "9,2,1\n1,2,9", "X\t2\t1\n1\t2\tX",
             "[[-1, 2, 1],\n [1, 2, -1]]", "[[-1,2,1],[1,2,-1]]", "3x2x2\nFHH\nHHm",
             "3x2x2\n?21\n12H", board_head + "[real]\n*21\n12*\n\n[view]\nUU1\n#UU\n",
             board_head + "[real]\n💣2️⃣1️⃣\n1️⃣2️⃣💣\n",
             board_head + "[view]\nX21\n#U@\n", "[real]\n*21\n12*", "3x2:1,0,u84", " 3X2n2:84\n",
             "https://example.org/puzzles/js/mines.html#3x2%3A1%2C0%2Cu84",
             "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?b=32&m=gg",
             "<https://llamasweeper.com/#/game/board-editor?m=gg&b=32&c=1>", "b=32&m=gg"}) {
        EXPECT_EQ(pasted_rows(written), (Rows{"*..", "..*"})) << written;
        Progress progress;
        const play::Setup filed = formats::read_board_file("\xEF\xBB\xBF" + written, progress);
        EXPECT_EQ(filed, pasted_setup(written)) << written;
        EXPECT_EQ(filed.source, play::Source::chosen_board);
    }
}

TEST(AnyBoard, AnAmbiguousGridIsShownTheExpectedForm) {
    for (const char* written :
         {"010\n001", "X..\n..X", "900\n009", "*11\n11*", "#..\n..#", "*.. ..*", "*..,..*",
          "...\n...", "*,,.\n.,.,*", "[[0, 10], [11, 10]]"}) {
        EXPECT_THAT(paste_complaint(written), HasSubstr("\n..*.\n....")) << written;
    }
    EXPECT_THAT(paste_complaint("*21\n13*"), HasSubstr("Line 2 has 3 in cell 2"));
    EXPECT_THAT(paste_complaint("hello"), HasSubstr("That is no board"));
}

TEST(AnyBoard, APositionMustFixEveryMine) {
    EXPECT_THAT(paste_complaint("3x2x2\nFHH\nHHH"), HasSubstr("only 1 of its 2 mines"));
    EXPECT_THAT(paste_complaint("3x2x2\nFFF\nHHH"), HasSubstr("No layout"));
    EXPECT_THAT(paste_complaint(board_head + "[view]\nUUU\nUUU"), HasSubstr("only 0 of"));
}

TEST(AnyBoard, AMetasweeperBoardMustBeWhatItStates) {
    EXPECT_THAT(paste_complaint("[real]\n*1\n[real]\n1*"), HasSubstr("[real]"));
    EXPECT_THAT(paste_complaint(board_head + "[real]\n*1\n11"), HasSubstr("3 columns by 2 rows"));
    EXPECT_THAT(paste_complaint(board_head + "[real]\n*10\n110"), HasSubstr("states 2 mines"));
    EXPECT_THAT(paste_complaint(board_head + "[real]\n*21\n1z*"), HasSubstr("Line 8 has 'z'"));
    EXPECT_THAT(paste_complaint(board_head), HasSubstr("ends too early"));
}

// Tatham's own program printed these. Only the right mask leaves its count of mines, and none
// around its first click.
TEST(AnyBoard, UnmasksTathamsIds) {
    for (const auto& [id, mines, start] :
         {std::tuple{"9x9:7,8,mc0d6254bc6da9d1f40490", 10, Point{7, 8}},
          std::tuple{"7x5:4,4,m63ec9b276", 4, Point{4, 4}},
          std::tuple{"3x5:0,4,m7c7c", 2, Point{0, 4}},
          std::tuple{
              "30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec3"
              "2c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960",
              99, Point{29, 15}}}) {
        const play::Setup board = pasted_setup(id);
        EXPECT_EQ(board.rules.mines, mines) << id;
        EXPECT_EQ(board.start, start) << id;
        EXPECT_TRUE(board.layout->is_zero(board.rules.grid.index(start))) << id;
    }
}

TEST(AnyBoard, ABadIdOrLinkIsNamedAsOne) {
    for (const char* id :
         {"3x2:1,0,u8", "3x2:1,0,u8g", "3x2:3,0,u84", "3x2:0,0,u84", "3x2:1,u84"}) {
        EXPECT_THAT(paste_complaint(id), HasSubstr("That game ID")) << id;
    }
    for (const char* seed : {"9x9n10#12345", "9x9:r10,u,0a1b"}) {
        EXPECT_THAT(paste_complaint(seed), HasSubstr("holds no mines")) << seed;
    }
    for (const char* link : {"?b=32&m=g", "?b=32&m=gz", "?b=32", "?b=x&m=gg"}) {
        EXPECT_THAT(paste_complaint(link), HasSubstr("That link")) << link;
    }
    EXPECT_THAT(paste_complaint("9999x9:0"), HasSubstr("width must be"));
}

TEST(AnyBoard, ALinkGivesItsSizeAsALevelOrInDigits) {
    for (const auto& [size, grid] :
         {std::pair{"1", Grid{9, 9}}, std::pair{"3", Grid{30, 16}}, std::pair{"916", Grid{9, 16}},
          std::pair{"1609", Grid{16, 9}}}) {
        const std::string mines = "8" + std::string((grid.cells() - 1) / 5, '0');
        const play::Setup board = pasted_setup(std::string("?b=").append(size) + "&m=" + mines);
        EXPECT_EQ(board.rules.grid, grid);
        EXPECT_TRUE(board.layout->is_mine(1));
    }
}

}  // namespace
}  // namespace sweeper::test
