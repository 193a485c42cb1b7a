#include <gtest/gtest.h>
#include <minesweeper.h>

#include <memory>

#include "formats/community/evf.hpp"
#include "play/metrics.hpp"
#include "support/foreign_files.hpp"

namespace sweeper::test {
namespace {

using OwnedGame = std::unique_ptr<ms_game, decltype(&ms_destroy)>;
using OwnedReplay = std::unique_ptr<ms_replay, decltype(&ms_close_replay)>;

OwnedGame game_on_layout(const ms_layout& layout) {
    ms_game* game = nullptr;
    EXPECT_EQ(ms_create_on_layout(&layout, nullptr, &game), MS_OK);
    return {game, ms_destroy};
}

int state_after(const ms_layout& layout, const std::vector<ms_click>& clicks) {
    const OwnedGame game = game_on_layout(layout);
    for (const ms_click& click : clicks)
        EXPECT_EQ(ms_push_move(game.get(), click.action, click.x, click.y), MS_OK);
    ms_status status{};
    ms_read_status(game.get(), &status);
    return status.state;
}

template <class Source>
std::vector<ms_click> clicks_from(int (*read)(const Source*, ms_click*, size_t, size_t*),
                                  const Source* source) {
    size_t count = 0;
    EXPECT_EQ(read(source, nullptr, 0, &count), MS_OK);
    std::vector<ms_click> clicks(count, {sizeof(ms_click)});
    EXPECT_EQ(read(source, clicks.data(), count - 1, &count), MS_ERROR_BUFFER_TOO_SMALL);
    EXPECT_EQ(read(source, clicks.data(), count, &count), MS_OK);
    return clicks;
}

ms_setup hard_hexagons() {
    ms_setup setup{sizeof setup, ms_default_rules(), MS_GRID_HEX, MS_SHAPE_HEXAGON, 5,
                   MS_GRADE_HARD};
    setup.rules.width = setup.rules.height = 13;
    setup.rules.mines = 22;
    setup.rules.mode = MS_MODE_NO_GUESS;
    return setup;
}

TEST(CBoards, DealsTheBoardThatAGameGetsAndGradesIt) {
    const ms_setup setup = hard_hexagons();
    std::string cells(169, ' ');
    ASSERT_EQ(ms_deal(&setup, 3, 6, 6, cells.data(), cells.size()), MS_OK);
    const ms_layout layout{sizeof layout, 13, 13, MS_GRID_HEX, cells.data()};
    int32_t grade = 0;
    ASSERT_EQ(ms_grade_layout(&layout, 6, 6, &grade), MS_OK);
    EXPECT_EQ(grade, MS_GRADE_HARD);

    ms_game* dealt = nullptr;
    ASSERT_EQ(ms_create_with_setup(&setup, 3, &dealt), MS_OK);
    std::vector<std::string> boards;
    for (const OwnedGame& game : {OwnedGame(dealt, ms_destroy), game_on_layout(layout)}) {
        ms_push_move(game.get(), MS_ACTION_OPEN, 6, 6);
        for (int cell = 0; cell < 169; ++cell)
            ms_push_move(game.get(), MS_ACTION_OPEN, cell % 13, cell / 13);
        ms_read_board(game.get(), boards.emplace_back(169, ' ').data(), 169);
    }
    EXPECT_EQ(boards[0], boards[1]);
    EXPECT_EQ(boards[0][0], '#');
    EXPECT_EQ(state_after(layout, clicks_from(ms_fewest_clicks, &layout)), MS_STATE_WON);
}

TEST(CBoards, NamesWhatIsWrongWithASetup) {
    const auto error_with = [](int32_t ms_setup::*member, int value) {
        ms_setup setup = hard_hexagons();
        setup.*member = value;
        ms_game* game = nullptr;
        return ms_create_with_setup(&setup, 1, &game);
    };
    EXPECT_EQ(error_with(&ms_setup::grid, 3), MS_ERROR_GRID);
    EXPECT_EQ(error_with(&ms_setup::shape, 5), MS_ERROR_SHAPE);
    EXPECT_EQ(error_with(&ms_setup::silent, 51), MS_ERROR_SILENT);
    EXPECT_EQ(error_with(&ms_setup::grade, -1), MS_ERROR_GRADE);
}

TEST(CBoards, MeasuresALayout) {
    ms_layout layout{sizeof layout, 5, 1, MS_GRID_SQUARE, "..*.*"};
    ms_measures measures{sizeof measures};
    ASSERT_EQ(ms_measure_layout(&layout, &measures), MS_OK);
    EXPECT_EQ(std::tuple(measures.mines, measures.bbbv, measures.openings, measures.islands),
              std::tuple(2, 2, 1, 1));
    int32_t grade = 0;
    ASSERT_EQ(ms_grade_layout(&layout, 0, 0, &grade), MS_OK);
    EXPECT_EQ(grade, MS_GRADE_NEEDS_GUESS);
    EXPECT_EQ(ms_grade_layout(&layout, 2, 0, &grade), MS_ERROR_START_IS_MINE);
    layout.cells = "..1.*";
    EXPECT_EQ(ms_measure_layout(&layout, &measures), MS_ERROR_CELL);
}

TEST(CReplays, ReadsEveryFormatFromMemory) {
    const formats::Replay game = model_game({9, 9}, 10, 1);
    const play::Metrics metrics = measure(played_out(game.recording));
    for (const auto& [name, bytes] : in_every_format(game)) {
        SCOPED_TRACE(name);
        ms_replay* opened = nullptr;
        ASSERT_EQ(ms_open_replay(bytes.data(), bytes.size(), 0, &opened), MS_OK);
        const OwnedReplay replay(opened, ms_close_replay);
        ms_replay_info info{sizeof info};
        ASSERT_EQ(ms_read_replay_info(opened, &info), MS_OK);
        EXPECT_EQ(std::tuple(info.state, info.bbbv, info.chords),
                  std::tuple(int{MS_STATE_WON}, metrics.board.bbbv, metrics.clicks.chords));
        std::string cells(81, ' ');
        ASSERT_EQ(ms_read_replay_layout(opened, cells.data(), cells.size()), MS_OK);
        const std::vector<ms_click> clicks = clicks_from(ms_read_replay_clicks, opened);
        EXPECT_EQ(clicks.back().time_ms, info.time_ms);
        EXPECT_EQ(state_after({sizeof(ms_layout), 9, 9, MS_GRID_SQUARE, cells.data()}, clicks),
                  MS_STATE_WON);
    }
}

TEST(CReplays, RefusesDamageAndGamesThatAreNotThere) {
    const std::string game = write_evf(model_game({9, 9}, 10, 1), {});
    const std::string set = evfs_file({game, game});
    ms_replay* replay = nullptr;
    EXPECT_EQ(ms_open_replay(game.data(), game.size() / 2, 0, &replay), MS_ERROR_REPLAY);
    EXPECT_EQ(ms_open_replay(game.data(), game.size(), 1, &replay), MS_ERROR_NO_SUCH_GAME);
    EXPECT_EQ(ms_open_replay(set.data(), set.size(), 2, &replay), MS_ERROR_NO_SUCH_GAME);
    ASSERT_EQ(ms_open_replay(set.data(), set.size(), 1, &replay), MS_OK);
    ms_replay_info info{sizeof info};
    ms_read_replay_info(replay, &info);
    ms_close_replay(replay);
    EXPECT_EQ(info.games, 2);
}

}  // namespace
}  // namespace sweeper::test
