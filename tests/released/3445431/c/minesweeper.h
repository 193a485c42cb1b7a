/* The Minesweeper engine, for C99 and any language that can call it.
 *
 * Games share nothing, so different threads may use different games at once. A call that fails
 * changes nothing. Columns and rows count from 0. The structures and the numbers here never
 * change; later versions only add functions and constants. */
#ifndef MINESWEEPER_H
#define MINESWEEPER_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(MINESWEEPER_BUILDING_LIBRARY)
#define MS_API __declspec(dllexport)
#elif defined(_WIN32)
#define MS_API __declspec(dllimport)
#else
#define MS_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns: MS_OK or an error. */
enum {
    MS_OK = 0,
    MS_ERROR_NULL = 1,
    MS_ERROR_OUT_OF_MEMORY = 2,
    MS_ERROR_INTERNAL = 3,
    MS_ERROR_BUFFER_TOO_SMALL = 4,

    MS_ERROR_SIZE = 10,
    MS_ERROR_MINES = 11,
    MS_ERROR_LIVES = 12,
    MS_ERROR_DAMAGE = 13,
    MS_ERROR_MODE = 14,
    MS_ERROR_FIRST_CLICK = 15,

    MS_ERROR_ACTION = 20,
    MS_ERROR_OFF_BOARD = 21,
    MS_ERROR_GAME_OVER = 22,
    MS_ERROR_ALREADY_OPEN = 23,
    MS_ERROR_FLAGGED = 24,
    MS_ERROR_CANNOT_CHORD = 25,
    MS_ERROR_NO_BOARD_FOUND = 26
};

enum { MS_MODE_CLASSIC = 0, MS_MODE_NO_GUESS = 1, MS_MODE_FAIR = 2, MS_MODE_STRICT = 3 };
enum { MS_FIRST_CLICK_OPENING = 0, MS_FIRST_CLICK_SAFE = 1, MS_FIRST_CLICK_ANY = 2 };
enum { MS_ACTION_OPEN = 0, MS_ACTION_FLAG = 1, MS_ACTION_CHORD = 2 };
enum { MS_STATE_READY = 0, MS_STATE_PLAYING = 1, MS_STATE_WON = 2, MS_STATE_LOST = 3 };

/* What the dealer has to say about a move. */
enum {
    MS_NOTICE_NONE = 0,
    MS_NOTICE_NO_ROOM_FOR_OPENING = 1, /* the first click was only kept safe */
    MS_NOTICE_SPARED = 2,              /* a forced guess lay on a mine, which was moved */
    MS_NOTICE_PUNISHED = 3,            /* a guess was made while a cell was provably safe */
    MS_NOTICE_UNDECIDED = 4            /* too hard to judge; the mines stayed */
};

typedef struct ms_game ms_game;

typedef struct ms_rules {
    int32_t width;          /* 1 to 2000 */
    int32_t height;         /* 1 to 2000 */
    int32_t mines;          /* 1 to width * height - 1 */
    int32_t lives;          /* 1 to 99 */
    int32_t damage;         /* the lives that a mine costs, 1 to 99 */
    int32_t mode;           /* MS_MODE_...; no-guess needs an opening first click */
    int32_t first_click;    /* MS_FIRST_CLICK_... */
    int32_t question_marks; /* not 0: flagging a flag gives a question mark */
    int32_t win_by_flags;   /* not 0: flagging exactly the mines also wins */
} ms_rules;

typedef struct ms_status {
    int32_t state; /* MS_STATE_... */
    int32_t lives;
    int32_t mines_left; /* mines - flags - exploded mines; may be negative */
    int32_t notice;     /* MS_NOTICE_..., of the last move */
    int32_t missed_x;   /* the provably safe cell with MS_NOTICE_PUNISHED; otherwise -1 */
    int32_t missed_y;
} ms_status;

/* A cell is '0' to '8' open, 'H' covered, 'F' flag, '?' question mark or 'X' exploded mine. After
 * a loss, '*' is a mine left covered and 'W' a wrong flag; after a win, the mines left are 'F'. */
typedef struct ms_change {
    int32_t x;
    int32_t y;
    char cell;
} ms_change;

/* 9 by 9 with 10 mines, 3 lives, damage 1, classic, and an opening first click. */
MS_API ms_rules ms_default_rules(void);

/* Sets *game to a new game, or to NULL on failure. The mines are laid at the first opening: the
 * same rules, seed and moves give the same game on every platform. */
MS_API int ms_create(const ms_rules* rules, uint64_t seed, ms_game** game);

/* NULL is allowed. */
MS_API void ms_destroy(ms_game* game);

/* Starts again with the same rules: on the next seed of a fixed sequence, or on the same mines. */
MS_API int ms_new_board(ms_game* game);
MS_API int ms_retry(ms_game* game);

/* `action` is MS_ACTION_... Hitting a mine is no error: see the lives and the state. */
MS_API int ms_push_move(ms_game* game, int action, int32_t x, int32_t y);

/* Writes width * height cells row by row, with no terminator. */
MS_API int ms_read_board(const ms_game* game, char* cells, size_t capacity);

/* The cells that the last successful move changed, each once; none after a restart. Sets *count
 * even when the buffer is too small. With `changes` NULL it only counts. */
MS_API int ms_read_changes(const ms_game* game, ms_change* changes, size_t capacity, size_t* count);

MS_API int ms_read_status(const ms_game* game, ms_status* status);

/* Constant English text; never NULL. */
MS_API const char* ms_error_message(int error);

#ifdef __cplusplus
}
#endif

#endif
