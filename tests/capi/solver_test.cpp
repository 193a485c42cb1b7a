#include <gmock/gmock.h>
#include <minesweeper.h>

#include <array>

namespace {

ms_position position_of(const char* cells, int width, int height, int mines) {
    return {sizeof(ms_position), width, height, MS_GRID_SQUARE, mines, 0, cells};
}

TEST(CSolver, GivesChancesAndCountsWhatIsProven) {
    const ms_position position = position_of("01HHX01HHH", 5, 2, 2);
    std::array<double, 10> chances{};
    ms_analysis analysis{sizeof analysis};
    ASSERT_EQ(ms_analyse(&position, chances.data(), chances.size(), &analysis), MS_OK);
    EXPECT_THAT(chances, testing::ElementsAre(0, 0, 0.5, 0, 1, 0, 0, 0.5, 0, 0));
    EXPECT_EQ(std::tuple(analysis.exact, analysis.safe, analysis.mines), std::tuple(1, 3, 0));
}

TEST(CSolver, BelievesFlagsOnlyWhenTold) {
    ms_position position = position_of("01F01H", 3, 2, 1);
    std::array<double, 6> chances{};
    ASSERT_EQ(ms_analyse(&position, chances.data(), chances.size(), nullptr), MS_OK);
    EXPECT_EQ(chances[5], 0.5);
    position.trust_flags = 1;
    ASSERT_EQ(ms_analyse(&position, chances.data(), chances.size(), nullptr), MS_OK);
    EXPECT_EQ(chances[5], 0);
}

TEST(CSolver, MarksAProofAndTheNumbersItNeeds) {
    const ms_position position = position_of("1HHHH", 5, 1, 2);
    ms_proof proof{sizeof proof};
    std::string marks(5, ' ');
    ASSERT_EQ(ms_prove(&position, 1, 0, &proof, marks.data(), marks.size()), MS_OK);
    EXPECT_EQ(marks, "NP...");
    EXPECT_STREQ(proof.pattern, "single-mines");
    EXPECT_EQ(std::pair(proof.is_mine, proof.uses_total), std::pair(1, 0));
    EXPECT_EQ(ms_prove(&position, 3, 0, &proof, marks.data(), 5), MS_ERROR_NO_PROOF);
    EXPECT_EQ(ms_prove(&position, 0, 0, &proof, marks.data(), 5), MS_ERROR_ALREADY_OPEN);
    EXPECT_EQ(ms_prove(&position, 5, 0, &proof, marks.data(), 5), MS_ERROR_OFF_BOARD);
}

TEST(CSolver, RanksMovesIntoElementsOfTheCallersSize) {
    struct Grown {
        ms_move move;
        double later_member;
    };
    std::array<Grown, 3> moves{};
    moves[0].move.size = sizeof(Grown);
    moves[2].later_member = 7;
    const ms_position position = position_of("HHHHHHHHHHHHHHHH", 4, 4, 4);
    size_t count = 0;
    ASSERT_EQ(ms_rank_moves(&position, MS_EFFORT_NORMAL, &moves[0].move, 3, &count), MS_OK);
    EXPECT_EQ(count, 3U);
    EXPECT_DOUBLE_EQ(moves[2].move.win, 961.0 / 1820);
    EXPECT_EQ(moves[2].move.exact, 1);
    EXPECT_EQ(moves[2].later_member, 0);

    int32_t x = -1;
    int32_t y = -1;
    ASSERT_EQ(ms_best_move(&position, MS_EFFORT_NORMAL, &x, &y), MS_OK);
    EXPECT_EQ(std::pair(x, y), std::pair(moves[0].move.x, moves[0].move.y));
}

TEST(CSolver, NamesWhatIsWrongWithAPosition) {
    const auto error_of = [](const ms_position& position, int effort = MS_EFFORT_LOW) {
        ms_move move{sizeof move};
        size_t count = 0;
        return ms_rank_moves(&position, effort, &move, 1, &count);
    };
    EXPECT_EQ(error_of(position_of("2HH", 3, 1, 1)), MS_ERROR_IMPOSSIBLE);
    EXPECT_EQ(error_of(position_of("1H\xFF", 3, 1, 1)), MS_ERROR_CELL);
    EXPECT_EQ(error_of(position_of("1HH", 3, 1, 4)), MS_ERROR_MINES);
    EXPECT_EQ(error_of(position_of("1HH", 0, 1, 1)), MS_ERROR_SIZE);
    EXPECT_EQ(error_of(position_of(nullptr, 3, 1, 1)), MS_ERROR_NULL);
    EXPECT_EQ(error_of(position_of("1HH", 3, 1, 1), 3), MS_ERROR_EFFORT);
    EXPECT_EQ(error_of({0, 3, 1, MS_GRID_SQUARE, 1, 0, "1HH"}), MS_ERROR_STRUCT_SIZE);
    EXPECT_EQ(error_of({sizeof(ms_position), 3, 1, MS_GRID_WRAP, 1, 0, "1HH"}), MS_ERROR_GRID);
}

}  // namespace
