#include <gtest/gtest.h>
#include <minesweeper.h>

#include <algorithm>
#include <future>
#include <memory>
#include <string>
#include <vector>

namespace {

using GamePtr = std::unique_ptr<ms_game, decltype(&ms_destroy)>;

GamePtr create(uint64_t seed, const ms_rules& rules = ms_default_rules()) {
    ms_game* game = nullptr;
    EXPECT_EQ(ms_create(&rules, seed, &game), MS_OK);
    return {game, ms_destroy};
}

std::string cells_of(const GamePtr& game) {
    std::string cells(81, ' ');
    EXPECT_EQ(ms_read_board(game.get(), cells.data(), cells.size()), MS_OK);
    return cells;
}

ms_status status_of(const GamePtr& game) {
    ms_status status{};
    EXPECT_EQ(ms_read_status(game.get(), &status), MS_OK);
    return status;
}

// Opens every cell in reading order, and checks that the changes alone keep a copy up to date.
std::string play_blindly(const GamePtr& game) {
    std::string copy = cells_of(game);
    for (int index = 0; index < 81; ++index) {
        if (ms_push_move(game.get(), MS_ACTION_OPEN, index % 9, index / 9) != MS_OK) continue;
        std::vector<ms_change> changes(81);
        size_t count = 0;
        EXPECT_EQ(ms_read_changes(game.get(), changes.data(), changes.size(), &count), MS_OK);
        for (size_t i = 0; i < count; ++i) copy[changes[i].y * 9 + changes[i].x] = changes[i].cell;
        EXPECT_EQ(copy, cells_of(game));
        EXPECT_EQ(copy.find('*') != std::string::npos, status_of(game).state == MS_STATE_LOST);
    }
    return copy;
}

TEST(CInterface, RetryKeepsTheMinesAndNewBoardDoesNot) {
    const GamePtr game = create(2);
    const std::string first = play_blindly(game);
    EXPECT_EQ(status_of(game).lives, 0);
    EXPECT_EQ(ms_push_move(game.get(), MS_ACTION_OPEN, 8, 8), MS_ERROR_GAME_OVER);
    ASSERT_EQ(ms_retry(game.get()), MS_OK);
    EXPECT_EQ(cells_of(game), std::string(81, 'H'));
    EXPECT_EQ(play_blindly(game), first);
    ASSERT_EQ(ms_new_board(game.get()), MS_OK);
    EXPECT_NE(play_blindly(game), first);
}

TEST(CInterface, GamesOnManyThreadsShareNothing) {
    for (const int mode : {MS_MODE_CLASSIC, MS_MODE_NO_GUESS, MS_MODE_FAIR, MS_MODE_STRICT}) {
        ms_rules rules = ms_default_rules();
        rules.mode = mode;
        const auto play = [&] { return play_blindly(create(2, rules)); };
        std::vector<std::future<std::string>> games(4);
        for (auto& game : games) game = std::async(std::launch::async, play);
        const std::string alone = play();
        for (auto& game : games) EXPECT_EQ(game.get(), alone);
    }
}

TEST(CInterface, WrongRulesGetTheirOwnCodes) {
    const auto refusal = [](int32_t ms_rules::*field, int32_t value) {
        ms_rules rules = ms_default_rules();
        rules.*field = value;
        ms_game* game = nullptr;
        const int error = ms_create(&rules, 0, &game);
        EXPECT_EQ(game, nullptr);
        EXPECT_STRNE(ms_error_message(error), ms_error_message(-1));
        return error;
    };
    EXPECT_EQ(refusal(&ms_rules::width, 0), MS_ERROR_SIZE);
    EXPECT_EQ(refusal(&ms_rules::height, INT32_MAX), MS_ERROR_SIZE);
    EXPECT_EQ(refusal(&ms_rules::mines, 81), MS_ERROR_MINES);
    EXPECT_EQ(refusal(&ms_rules::lives, 0), MS_ERROR_LIVES);
    EXPECT_EQ(refusal(&ms_rules::damage, -1), MS_ERROR_DAMAGE);
    EXPECT_EQ(refusal(&ms_rules::mode, 256), MS_ERROR_MODE);
    EXPECT_EQ(refusal(&ms_rules::first_click, 3), MS_ERROR_FIRST_CLICK);
}

TEST(CInterface, AFailedCallChangesNothing) {
    const GamePtr game = create(1);
    ASSERT_EQ(ms_push_move(game.get(), MS_ACTION_OPEN, 4, 4), MS_OK);
    const std::string before = cells_of(game);
    EXPECT_EQ(ms_push_move(game.get(), MS_ACTION_OPEN, INT32_MAX, INT32_MIN), MS_ERROR_OFF_BOARD);
    EXPECT_EQ(ms_push_move(game.get(), MS_ACTION_FLAG, 4, 4), MS_ERROR_ALREADY_OPEN);
    EXPECT_EQ(ms_push_move(game.get(), MS_ACTION_CHORD, 0, 0), MS_ERROR_CANNOT_CHORD);
    EXPECT_EQ(ms_push_move(game.get(), 3, 0, 0), MS_ERROR_ACTION);
    EXPECT_EQ(ms_push_move(nullptr, MS_ACTION_OPEN, 0, 0), MS_ERROR_NULL);
    EXPECT_EQ(cells_of(game), before);

    ms_change one{};
    size_t count = 0;
    EXPECT_EQ(ms_read_board(game.get(), &one.cell, 1), MS_ERROR_BUFFER_TOO_SMALL);
    EXPECT_EQ(ms_read_changes(game.get(), &one, 1, &count), MS_ERROR_BUFFER_TOO_SMALL);
    EXPECT_EQ(count, 81U - std::count(before.begin(), before.end(), 'H'));
}

TEST(CInterface, TheDealerIsHeard) {
    ms_rules rules = ms_default_rules();
    rules.mines = 80;
    const GamePtr cramped = create(1, rules);
    ASSERT_EQ(ms_push_move(cramped.get(), MS_ACTION_OPEN, 4, 4), MS_OK);
    EXPECT_EQ(status_of(cramped).notice, MS_NOTICE_NO_ROOM_FOR_OPENING);

    rules.mode = MS_MODE_NO_GUESS;
    const GamePtr hopeless = create(1, rules);
    EXPECT_EQ(ms_push_move(hopeless.get(), MS_ACTION_OPEN, 4, 4), MS_ERROR_NO_BOARD_FOUND);
    EXPECT_EQ(status_of(hopeless).state, MS_STATE_READY);

    rules = ms_default_rules();
    rules.mode = MS_MODE_STRICT;
    const GamePtr strict = create(1, rules);
    ASSERT_EQ(ms_push_move(strict.get(), MS_ACTION_OPEN, 4, 4), MS_OK);
    ASSERT_EQ(ms_push_move(strict.get(), MS_ACTION_OPEN, 0, 8), MS_OK);
    const ms_status status = status_of(strict);
    EXPECT_EQ(status.notice, MS_NOTICE_PUNISHED);
    ASSERT_EQ(ms_push_move(strict.get(), MS_ACTION_OPEN, status.missed_x, status.missed_y), MS_OK);
    EXPECT_EQ(status_of(strict).lives, 2);
}

}  // namespace
