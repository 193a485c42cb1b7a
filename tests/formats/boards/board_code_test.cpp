#include "formats/boards/board_code.hpp"

#include <gtest/gtest.h>

#include "base/message.hpp"
#include "base/text/scan.hpp"
#include "engine/scatter.hpp"
#include "formats/boards/checked_text.hpp"
#include "support/drawn_boards.hpp"
#include "support/property.hpp"

namespace sweeper::formats {
namespace {

std::string code_of(const play::Round& round) {
    Progress progress;
    return write_board_code(board_to_share(round).value(), progress);
}

play::Setup board_of(std::string_view code) {
    Progress progress;
    return read_board_code(code, progress);
}

// The key of the message with which a code is refused.
std::string code_refusal(std::string_view code) {
    try {
        board_of(code);
        return "";
    } catch (const Error& error) {
        return error.message().key;
    }
}

play::Round opened_at(play::Setup setup, Point first) {
    play::Round round(std::move(setup));
    round.play({Action::open, first}, [] { return 0; });
    return round;
}

constexpr std::string_view expert_code = "MS-040G2-7GGCE-DG200-00000-00000-ZHQXG-R";

TEST(BoardCode, ADealtBoardKeepsItsShortCodeForEver) {
    const Rules rules{.grid = {30, 16}, .mines = 99, .mode = Mode::no_guess};
    const play::Round round = opened_at({.rules = rules, .seed = 7}, {4, 5});
    EXPECT_EQ(code_of(round), expert_code);

    const play::Setup pasted = board_of(expert_code);
    EXPECT_EQ(pasted.layout, round.layout());
    EXPECT_EQ(pasted.start, (Point{4, 5}));
    EXPECT_EQ(pasted.source, play::Source::chosen_board);
    EXPECT_EQ(code_of(play::Round(pasted)), expert_code);
    EXPECT_EQ(play::Round(pasted).next_setup().start, pasted.start);
}

TEST(BoardCode, ASpelledBoardKeepsItsCodeForEver) {
    const Layout layout = test::layout_of({"*..", "..*"});
    EXPECT_EQ(code_of(play::Round({.rules = test::fitted({}, layout), .layout = layout})),
              "MS-04000-0R208-022XZ-VY0");
    EXPECT_EQ(board_of("MS-04000-0R208-022XZ-VY0").layout, layout);
}

TEST(BoardCode, ThereIsNoneBeforeTheMinesAreLaid) {
    EXPECT_FALSE(board_to_share(play::Round(play::Setup{})));
}

PROPERTY(BoardCode, GivesBackTheRulesAndMinesOfAnyGame) {
    Random random(seed);
    Rules rules{.grid = {5 + random.below(8), 5 + random.below(8)},
                .mines = 1 + random.below(6),
                .lives = 1 + random.below(4),
                .damage = 1 + random.below(2),
                .mode = static_cast<Mode>(random.below(4)),
                .question_marks = random.below(2) == 0,
                .win_by_flags = random.below(2) == 0};
    if (rules.mode != Mode::no_guess) rules.first_click = static_cast<FirstClick>(random.below(3));
    play::Round round({.rules = rules, .seed = random.next()});
    // Blind clicks make the fair and strict modes move mines.
    for (int clicks = 1 + random.below(5); clicks > 0; --clicks) {
        round.play({Action::open, rules.grid.point(random.below(rules.grid.cells()))},
                   [] { return 0; });
    }
    ASSERT_TRUE(round.layout().has_value());

    const play::Setup pasted = board_of(code_of(round));
    ASSERT_EQ(pasted.rules, rules);
    ASSERT_EQ(pasted.layout, round.layout());
}

TEST(BoardCode, ReadsAsPeoplePassItOn) {
    const play::Setup board = board_of(expert_code);
    std::string retyped;
    for (const char symbol : text::lowercase(expert_code)) {
        retyped += symbol == '-'   ? std::string("\xC2\xA0\xE2\x80\x93\r\n")
                   : symbol == '0' ? "o"
                   : symbol == '1' ? "l"
                                   : std::string(1, symbol);
    }
    EXPECT_EQ(board_of("  " + retyped + "\n"), board);
}

TEST(BoardCode, EverySlipOfTheFingerIsRefused) {
    std::string code(expert_code);
    std::erase(code, '-');
    for (std::size_t at = 2; at < code.size(); ++at) {
        std::vector<std::string> slips{code.substr(0, at), std::string(code).erase(at, 1)};
        for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ?")) {
            slips.push_back(std::string(code).replace(at, 1, 1, symbol));
            slips.push_back(std::string(code).insert(at + 1, 1, symbol));
        }
        std::string& swapped = slips.emplace_back(code);
        if (at > 2) std::swap(swapped[at], swapped[at - 1]);
        std::erase(slips, code);
        for (const std::string& slip : slips)
            EXPECT_EQ(code_refusal(slip), "code.mistyped") << slip;
    }
}

TEST(BoardCode, OtherTextSaysWhatItIs) {
    EXPECT_EQ(code_refusal(""), "code.none");
    EXPECT_EQ(code_refusal("hello"), "code.none");
    EXPECT_EQ(code_refusal("MS" + std::string(1 << 20, '0')), "code.none");
    EXPECT_EQ(code_refusal(to_checked_text({3, 1, 0})), "code.newer");
    EXPECT_EQ(code_refusal(to_checked_text({1, 2, 0})), "code.newer");
    EXPECT_EQ(code_refusal(to_checked_text({1, 0, 0, 2, 1, 1, 0, 1})), "");
    EXPECT_EQ(code_refusal(to_checked_text({1, 0, 0, 2, 1, 1, 0, 3})), "code.no_board");
    EXPECT_EQ(code_refusal(to_checked_text({1, 0, 0, 2, 1, 1, 1, 1})), "code.no_board");
    EXPECT_EQ(code_refusal(to_checked_text({1, 0, 0, 0, 0, 0, 0})), "code.no_board");
}

PROPERTY(BoardCode, AnyContentIsAPlayableBoardOrIsRefused) {
    Random random(seed);
    std::string bytes{1, static_cast<char>(random.below(2))};
    for (int left = 5 + random.below(9); left > 0; --left) {
        bytes += static_cast<char>(random.below(random.below(8) == 0 ? 128 : 6));
    }
    const std::string code = to_checked_text(bytes);
    if (code_refusal(code) == "code.no_board") return;
    const play::Setup board = board_of(code);
    ASSERT_EQ(play::Round(board).layout()->mines(), board.rules.mines);
}

TEST(BoardCode, OnlySpelledBoardsHaveALimit) {
    const auto chosen = [](Grid grid) {
        const Rules rules{.grid = grid, .mines = 2000};
        Random random(1);
        return play::Round({.rules = rules, .layout = scatter(rules, {0, 0}, random)});
    };
    EXPECT_EQ(board_of(code_of(chosen({100, 100}))).layout, chosen({100, 100}).layout());
    EXPECT_THROW(code_of(chosen({100, 101})), Error);
    EXPECT_LT(code_of(opened_at({.rules = {.grid = {300, 300}, .mines = 20'000}}, {9, 9})).size(),
              50U);
}

}  // namespace
}  // namespace sweeper::formats
