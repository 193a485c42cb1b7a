#include <gtest/gtest.h>

#include "formats/boards/board_code.hpp"
#include "formats/native/msreplay.hpp"
#include "session/describe.hpp"
#include "session/records/ended_game.hpp"
#include "session/rule_changes.hpp"
#include "store/history/history.hpp"
#include "store/profile/settings.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_settings.hpp"

namespace sweeper::test {
namespace {

// These go by the table, so a new rule is tried wherever rules are kept or named.
class EachRule : public testing::TestWithParam<std::size_t> {
protected:
    EachRule() {
        if (name == "difficulty") rules.mode = Mode::no_guess;
        rule.set(rules, rule.in(rules) + 1);
        round.emplace(play::Setup{.rules = rules, .seed = 1});
        round->play({Action::open, {4, 4}}, [] { return 0; });
    }

    const Rule& rule = rule_table[GetParam()];
    const std::string name{rule.name};
    Rules rules;
    std::optional<play::Round> round;
    ScratchFolder data;
};

TEST_P(EachRule, SurvivesSettingsAReplayAndACode) {
    ASSERT_NE(rules, Rules{});
    EXPECT_FALSE(store::SettingsFile(data.path()).save({.rules = rules}));
    EXPECT_EQ(stored_settings(data.path()).rules, rules);

    EXPECT_EQ(
        formats::decode_replay(formats::encode_replay({round->recording()})).recording.setup.rules,
        rules);

    Progress unwatched;
    const std::string code =
        formats::write_board_code(formats::board_to_share(*round).value(), unwatched);
    EXPECT_EQ(formats::read_board_code(code, unwatched).rules, rules);
}

TEST_P(EachRule, SeparatesRecordsOrNotAsItSays) {
    store::History history(data.path());
    history.add(session::own_game({round->recording()}, 1));
    const store::RuleSet stored = history.index().rule_sets.begin()->second;
    EXPECT_EQ(stored.rules, rule.separates_records ? rules : Rules{});

    const language::Strings strings;
    const std::string label = session::label_of(stored, strings);
    EXPECT_EQ(label != session::label_of(store::RuleSet{}, strings), rule.separates_records);
    EXPECT_EQ(label.find("rule_set."), std::string::npos) << label;
}

TEST_P(EachRule, HasItsWords) {
    const language::Strings strings;
    EXPECT_TRUE(strings.has("new_game." + name));
    EXPECT_TRUE(rule.subject == Rule::Subject::size || strings.has("option." + name));
    EXPECT_TRUE(rule.kind != Rule::Kind::number || strings.has("rules.range." + name));
    for (const std::string_view choice : offered_choices(rule)) {
        const std::string key = (name + '.').append(choice);
        EXPECT_TRUE(strings.has(key) && (name == "shape" || strings.has("about_" + key))) << key;
    }
}

INSTANTIATE_TEST_SUITE_P(Table, EachRule, testing::Range<std::size_t>(0, rule_table.size()),
                         [](const auto& each) { return std::string(rule_table[each.param].name); });

TEST(RuleChanges, TheLastChoiceHoldsAndCanBePlayed) {
    for (const Rules start :
         {Rules{.mode = Mode::no_guess}, Rules{.first_click = FirstClick::any}}) {
        for (const Rule& rule : rule_table) {
            for (int value = 0; value < std::ssize(rule.choices); ++value) {
                const Rules chosen = session::with_choice(start, rule, value);
                EXPECT_EQ(rule.in(chosen), value);
                EXPECT_TRUE(find_problems(chosen).empty()) << rule.name << ' ' << value;
            }
        }
    }
}

}  // namespace
}  // namespace sweeper::test
