/* Uses every function and structure of the header beside it, and prints what it gets. */
#include <stdio.h>

#include "minesweeper.h"

enum { most_cells = 64 };

static void print_game(const ms_game* game, int cells) {
    char board[most_cells];
    ms_change changes[most_cells];
    size_t count = 0;
    ms_status status;

    ms_read_board(game, board, sizeof board);
    ms_read_changes(game, changes, most_cells, &count);
    ms_read_status(game, &status);
    printf("%.*s state %d lives %d mines %d notice %d missed %d,%d changes %d", cells, board,
           status.state, status.lives, status.mines_left, status.notice, status.missed_x,
           status.missed_y, (int)count);
    if (count > 0) printf(" first %d,%d=%c", changes[0].x, changes[0].y, changes[0].cell);
    printf("\n");
}

static void move(ms_game* game, int cells, int action, int x, int y) {
    printf("%d at %d,%d: %d ", action, x, y, ms_push_move(game, action, x, y));
    print_game(game, cells);
}

/* Marks the first cell, then opens every other one blindly. */
static void play(ms_rules rules, uint64_t seed) {
    const int cells = rules.width * rules.height;
    ms_game* game = NULL;
    ms_status status = {0};
    int cell;

    printf("mode %d: %d\n", rules.mode, ms_create(&rules, seed, &game));
    move(game, cells, MS_ACTION_FLAG, 0, 0);
    move(game, cells, MS_ACTION_OPEN, 0, 0);
    move(game, cells, MS_ACTION_FLAG, 0, 0);
    move(game, cells, MS_ACTION_OPEN, 1, 1);
    move(game, cells, MS_ACTION_CHORD, 1, 1);
    move(game, cells, MS_ACTION_OPEN, -1, 0);
    move(game, cells, 3, 0, 0);
    for (cell = cells - 1; cell >= 0 && status.state < MS_STATE_WON; cell -= 2) {
        move(game, cells, MS_ACTION_OPEN, cell % rules.width, cell / rules.width);
        ms_read_status(game, &status);
    }
    move(game, cells, MS_ACTION_OPEN, 0, 0);
    printf("retry: %d\n", ms_retry(game));
    move(game, cells, MS_ACTION_OPEN, 1, 1);
    printf("new board: %d\n", ms_new_board(game));
    move(game, cells, MS_ACTION_OPEN, 1, 1);
    ms_destroy(game);
}

static void refuse_each_rule(void) {
    ms_rules rules;
    int32_t* const fields[] = {&rules.width,  &rules.height, &rules.mines,      &rules.lives,
                               &rules.damage, &rules.mode,   &rules.first_click};
    ms_game* game = NULL;
    size_t field;

    for (field = 0; field < sizeof fields / sizeof *fields; ++field) {
        rules = ms_default_rules();
        *fields[field] = 5000;
        printf("%d ", ms_create(&rules, 1, &game));
    }
    rules = ms_default_rules();
    rules.mode = MS_MODE_NO_GUESS;
    rules.first_click = MS_FIRST_CLICK_SAFE;
    printf("%d ", ms_create(&rules, 1, &game));
    printf("%d %d\n", ms_create(NULL, 1, &game), ms_error_message(MS_ERROR_NULL)[0] != 0);
}

int main(void) {
    ms_rules rules = ms_default_rules();

    printf("%d %d %d %d %d %d %d %d %d\n", rules.width, rules.height, rules.mines, rules.lives,
           rules.damage, rules.mode, rules.first_click, rules.question_marks, rules.win_by_flags);
    refuse_each_rule();

    rules.width = 6;
    rules.height = 5;
    rules.mines = 7;
    for (rules.mode = MS_MODE_CLASSIC; rules.mode <= MS_MODE_STRICT; ++rules.mode) play(rules, 7);

    rules.mode = MS_MODE_FAIR;
    rules.first_click = MS_FIRST_CLICK_ANY;
    rules.mines = 20;
    rules.lives = 5;
    rules.damage = 2;
    rules.question_marks = 1;
    rules.win_by_flags = 1;
    play(rules, 2);

    rules.mode = MS_MODE_CLASSIC;
    rules.first_click = MS_FIRST_CLICK_OPENING;
    rules.mines = 25;
    play(rules, 3);
    return 0;
}
