#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/assets.hpp"
#include "base/text/scan.hpp"
#include "language/strings.hpp"

namespace sweeper::language {
namespace {

using Table = std::map<std::string, std::string>;

Table table_of(const std::string& language) {
    return nlohmann::json::parse(assets::content("languages/" + language + ".json")).get<Table>();
}

std::set<std::string> placeholders_of(const std::string& text) {
    std::set<std::string> names;
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos; ++open) {
        names.insert(text.substr(open, text.find('}', open) - open + 1));
    }
    return names;
}

// A language with no singular may leave out the ".one" forms.
TEST(Languages, HaveTheKeysAndPlaceholdersOfEnglish) {
    const Table english = table_of("en");
    ASSERT_GE(languages().size(), 3U);
    for (const std::string& language : languages()) {
        const Table table = table_of(language);
        for (const auto& [key, text] : english) {
            EXPECT_TRUE(table.contains(key) || key.ends_with(".one"))
                << language << " lacks " << key;
        }
        for (const auto& [key, text] : table) {
            ASSERT_TRUE(english.contains(key)) << language << " has a stray " << key;
            EXPECT_EQ(placeholders_of(text), placeholders_of(english.at(key)))
                << language << ' ' << key;
        }
    }
}

TEST(Languages, FollowTheLocale) {
    for (const char* locale : {"zh", "zh_CN.UTF-8", "zh-SG", "zh-Hans-HK"})
        EXPECT_EQ(language_for(locale), "zh-Hans");
    for (const char* locale : {"zh_TW.Big5", "zh-HK", "zh-Hant"})
        EXPECT_EQ(language_for(locale), "zh-Hant");
    for (const char* locale : {"", "C.UTF-8", "en_HK", "fr_FR"})
        EXPECT_EQ(language_for(locale), "en");
}

TEST(Languages, ChineseBreaksAnywhereButAtPunctuationOrInsideAWord) {
    const std::string_view text = "雷，在（3BV）里 a b";
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; at < text.size(); at += pieces.back().size()) {
        pieces.push_back(text.substr(at, text::next_break(text, at) - at));
    }
    EXPECT_EQ(text::join(pieces, "|"), "雷，|在|（3BV）|里| a| b");
}

}  // namespace
}  // namespace sweeper::language
