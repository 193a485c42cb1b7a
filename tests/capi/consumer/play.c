#include <minesweeper.h>
#include <stdio.h>

int main(void) {
    ms_rules rules = ms_default_rules();
    ms_game* game = NULL;
    char cells[9 * 9];
    ms_status status;

    int error = ms_create(&rules, 1, &game);
    if (error == MS_OK) error = ms_push_move(game, MS_ACTION_OPEN, 4, 4);
    if (error == MS_OK) error = ms_read_board(game, cells, sizeof cells);
    if (error == MS_OK) error = ms_read_status(game, &status);
    ms_destroy(game);

    if (error != MS_OK) {
        fprintf(stderr, "%s\n", ms_error_message(error));
        return 1;
    }
    printf("%.9s, %d lives\n", cells, (int)status.lives);
    return 0;
}
