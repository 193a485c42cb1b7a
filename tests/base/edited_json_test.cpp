#include "base/text/edited_json.hpp"

#include <gtest/gtest.h>

namespace sweeper::text {
namespace {

TEST(EditedJson, TakesCommentsAMarkAndAnyLineEnding) {
    const EditedJson file =
        read_edited_json("\xEF\xBB\xBF// mine\r\n{\"a\": /* why */ [1],\r\n\"b\": {}}\r\n");
    EXPECT_FALSE(file.broken_line);
    EXPECT_EQ(file.object.dump(), R"({"a":[1],"b":{}})");
    EXPECT_FALSE(read_edited_json(" \n").broken_line);
}

TEST(EditedJson, GivesTheLineOfAMistakeAndTheMembersBeforeIt) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        for (const char* mistake :
             {"}", "\"c\": tru", "\"c\": 1e999", "\"c\": [1 2]", "c: 1", "\"c\": \"\xFF\""}) {
            std::string content = "{\"a\": 1,";
            content.append(end)
                .append(R"("b": {"x": [2]},)")
                .append(end)
                .append(mistake)
                .append(end)
                .append("}");
            const EditedJson file = read_edited_json(content);
            EXPECT_EQ(file.broken_line, 3) << content;
            EXPECT_EQ(file.object.dump(), R"({"a":1,"b":{"x":[2]}})") << content;
        }
    }
}

TEST(EditedJson, RefusesWhatIsNoObjectOrPastItsLimits) {
    std::string many_keys = "{";
    for (int key = 0; key < 10'000; ++key) many_keys += '"' + std::to_string(key) + "\":0,";
    for (const std::string& content :
         {std::string("[1]"), std::string("7"), std::string(100, '\0'), many_keys + "\"last\":0}",
          "{\"a\":" + std::string(100'000, '[') + std::string(100'000, ']') + '}'}) {
        EXPECT_EQ(read_edited_json(content).broken_line, 1) << content.substr(0, 20);
    }
}

}  // namespace
}  // namespace sweeper::text
