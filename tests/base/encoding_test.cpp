#include "base/text/encoding.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "base/text/scan.hpp"

namespace sweeper::text {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, FilesComeOutAsPlainUtf8) {
    EXPECT_EQ(decode_file("\xEF\xBB\xBFok"), "ok");
    EXPECT_EQ(decode_file("\xFF\xFEo\0\x8B\x73\x3D\xD8\xA3\xDC"sv), "o王💣");
    EXPECT_EQ(decode_file("\xFE\xFF\0o\0k"sv), "ok");
    EXPECT_EQ(decode_file("o\0k\0"sv), "ok");
    EXPECT_EQ(decode_file("\0o\0k"sv), "ok");
}

TEST(Encoding, NothingPrintableSteersATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\n\xC2\x9B王"), "a�[2J��王");
    EXPECT_EQ(printable("\xC0\xAF\xED\xA0\x80\xE7\x8E"), "�������");
}

TEST(Scan, TrimsEveryKindOfBlank) {
    EXPECT_EQ(trim("\xEF\xBB\xBF \t王 à\xC2\xA0\r\n"), "王 à");
    EXPECT_EQ(trim(" \r"), "");
}

TEST(Scan, LinesEndInAnyOfThreeWays) {
    std::string_view text = "a\r\nb\rc\n\nd";
    for (const std::string_view line : {"a", "b", "c", "", "d"}) EXPECT_EQ(take_line(text), line);
    EXPECT_TRUE(text.empty());
}

TEST(Scan, NumbersAreWholeAndNeverWrap) {
    EXPECT_EQ(parse_int(" -12 "), -12);
    EXPECT_EQ(parse_int("4294967297"), std::numeric_limits<int>::max());
    for (const std::string_view wrong : {"", "1.5", "1e3", "0x10", "3 4"}) {
        EXPECT_FALSE(parse_int(wrong)) << wrong;
    }
    EXPECT_FALSE(parse_uint64("18446744073709551616"));
    EXPECT_FALSE(parse_uint64("-1"));
}

TEST(Encoding, BrokenUtf16CostsOnlyTheBrokenUnit) {
    EXPECT_EQ(decode_file("\xFE\xFF\xD8\x3D\0o\xDC\xA3\0k\xD8\x3D"sv), "�o�k�");
    EXPECT_EQ(decode_file("\xFE\xFF\xD8\x3D\xD8\x3D\xDC\xA3\0"sv), "�💣");
}

TEST(Encoding, ACharacterIsTakenWhateverFollowsIt) {
    std::string_view text = "é\xE7\x8E💣王";
    for (const char32_t character : {U'é', U'\uFFFD', U'\uFFFD', U'💣', U'王'}) {
        EXPECT_EQ(static_cast<int>(take_character(text)), static_cast<int>(character));
    }
    EXPECT_TRUE(text.empty());
}

}  // namespace
}  // namespace sweeper::text
