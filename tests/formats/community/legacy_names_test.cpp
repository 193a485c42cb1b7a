#include "formats/community/legacy_names.hpp"

#include <gtest/gtest.h>

namespace sweeper::formats {
namespace {

TEST(LegacyNames, Utf8ComesFirstThenGbk) {
    EXPECT_EQ(decode_name(" 王嘉宁 "), "王嘉宁");
    EXPECT_EQ(decode_name("\xCD\xF5\xBC\xCE\xC4\xFE"), "王嘉宁");
    EXPECT_EQ(decode_name("Li\xCD\xF5 G01"), "Li王 G01");
    EXPECT_EQ(decode_name("\xCD\xF5\x86\xB4\xAB\x68Li"), "王喆玥Li");
    EXPECT_EQ(decode_code_page("\xC2\xA5"), "楼");
}

TEST(LegacyNames, AnAccentInALatinWordIsNotChinese) {
    EXPECT_EQ(decode_name("M\xFCller"), "Müller");
    EXPECT_EQ(decode_name("\xC9mile"), "Émile");
    EXPECT_EQ(decode_name("Jos\xE9"), "José");
    EXPECT_EQ(decode_name("\x8Aimon \x80"), "Šimon €");
}

}  // namespace
}  // namespace sweeper::formats
