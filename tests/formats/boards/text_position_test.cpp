#include "formats/boards/text_position.hpp"

#include <gtest/gtest.h>

#include "base/text/scan.hpp"

namespace sweeper::test {
namespace {

std::string position_fault(std::string_view bytes) {
    try {
        formats::parse_position(bytes);
    } catch (const Error& error) {
        return error.message().key;
    }
    return "none";
}

// The mine total of each position in the stream, or its error's key.
std::vector<std::string> stream_results(std::string_view stream) {
    formats::PositionReader reader;
    while (!stream.empty()) reader.add_line(text::take_line(stream));
    reader.finish();
    std::vector<std::string> results;
    while (const auto result = reader.take()) {
        const auto* position = std::get_if<solver::Position>(&*result);
        results.push_back(position != nullptr ? std::to_string(position->mines)
                                              : std::get<Error>(*result).message().key);
    }
    return results;
}

TEST(PositionFile, ReadsEveryKindOfCellAndIgnoresWhatFollows) {
    const solver::Position position = formats::parse_position("5x2x6\n08HhX\nF?Mm1\nA remark");
    EXPECT_EQ(position.grid, (Grid{5, 2}));
    EXPECT_EQ(position.mines, 6);
    std::string symbols;
    for (const Cell cell : position.cells) symbols += symbol_of(cell);
    EXPECT_EQ(symbols, "08HHXFFFF1");
}

TEST(PositionFile, ReadsTextAsPeopleSaveIt) {
    const solver::Position clean = formats::parse_position("3x2x1\n01H\n01F\n");
    std::string utf16 = "\xFF\xFE";
    for (const char symbol : std::string("3x2x1\r\n01H\r\n01F")) utf16 += {symbol, '\0'};
    for (const std::string& saved : {utf16,
                                     std::string("\xEF\xBB\xBF"
                                                 "3x2x1\r01H\r01F"),
                                     std::string("\n 3 X 2 X 1 \n\n0 1 h\t\n01f")}) {
        EXPECT_EQ(formats::parse_position(saved), clean);
    }
}

TEST(PositionFile, NamesWhatIsWrong) {
    EXPECT_EQ(position_fault(" \n"), "position.empty");
    EXPECT_EQ(position_fault("3x2\nHHH\nHHH"), "position.bad_header");
    EXPECT_EQ(position_fault("2001x1x1"), "rules.range.width");
    EXPECT_EQ(position_fault("1x99999999999x1"), "rules.range.height");
    EXPECT_EQ(position_fault("2x1x3\nHH"), "rules.range.mines");
    EXPECT_EQ(position_fault("2x1x1\nH9"), "position.bad_character");
    EXPECT_EQ(position_fault("2x1x1\nHHH"), "position.bad_row");
    EXPECT_EQ(position_fault("2x2x1\nHH\n"), "position.cut");
}

TEST(PositionReader, GivesOneResultForEachPositionWhateverIsWrongWithIt) {
    EXPECT_EQ(stream_results("5x1x2\n1X2X1\n"
                             "2x2x1\nH!\nH\n"
                             "5x2\n1X2X1\nHHHHH\n"
                             "0x1x1\nH\n"
                             "2x3x1\nHH\n"
                             "2x1x0\nHH\n"
                             "2x2x1\nHH"),
              (std::vector<std::string>{"2", "position.bad_character", "position.bad_header",
                                        "rules.range.width", "position.cut", "0", "position.cut"}));
}

}  // namespace
}  // namespace sweeper::test
