#include "formats/boards/text_board.hpp"

#include <gmock/gmock.h>

#include "language/strings.hpp"
#include "support/drawn_boards.hpp"

namespace sweeper::test {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

std::string board_complaint(std::string_view bytes) {
    try {
        formats::parse_text_board(bytes);
    } catch (const Error& error) {
        return language::Strings().explain(error);
    }
    return "accepted";
}

TEST(TextBoard, ReadsTheSameHoweverItWasSaved) {
    for (const std::string_view bytes :
         {"*.\n..\n"sv, "*.\r\n.."sv, "*.\r.."sv, "\xEF\xBB\xBF*.\n..\n"sv,
          "\n  * .\t\n\n..\xC2\xA0\n\n"sv, "\xFF\xFE*\0.\0\r\0\n\0.\0.\0"sv}) {
        EXPECT_EQ(rows_of(formats::parse_text_board(bytes)), (Rows{"*.", ".."}));
    }
}

TEST(TextBoard, NamesWhatIsWrongAndWhere) {
    EXPECT_THAT(board_complaint("*..\n\n.."),
                HasSubstr("Line 3 has 2 cells but the first row has 3"));
    EXPECT_THAT(board_complaint("*.\n.x"), HasSubstr("Line 2 has 'x'"));
    EXPECT_THAT(board_complaint(" \n"), HasSubstr("no board"));
    EXPECT_THAT(board_complaint(std::string(2001, '.')), HasSubstr("width must be from 1 to 2000"));
    std::string tall;
    for (int row = 0; row < 2001; ++row) tall += ".\n";
    EXPECT_THAT(board_complaint(tall), HasSubstr("height must be from 1 to 2000"));
}

}  // namespace
}  // namespace sweeper::test
