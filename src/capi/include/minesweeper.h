/* The Minesweeper engine, for C99 and any language that can call it.
 *
 * Games share nothing, so different threads may use different games at once. A call that fails
 * changes nothing. Columns and rows count from 0, and cells lie row by row with no terminator.
 *
 * Later versions only add. A structure that begins with `size` may gain members at its end: zero
 * it and set `size` to its sizeof before any call, in an array on the first element. The other
 * structures, and all numbers here, never change. */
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
    MS_ERROR_STRUCT_SIZE = 5,

    MS_ERROR_SIZE = 10,
    MS_ERROR_MINES = 11,
    MS_ERROR_LIVES = 12,
    MS_ERROR_DAMAGE = 13,
    MS_ERROR_MODE = 14,
    MS_ERROR_FIRST_CLICK = 15,
    MS_ERROR_GRID = 16,
    MS_ERROR_SHAPE = 17,
    MS_ERROR_SILENT = 18,
    MS_ERROR_GRADE = 19,

    MS_ERROR_ACTION = 20,
    MS_ERROR_OFF_BOARD = 21,
    MS_ERROR_GAME_OVER = 22,
    MS_ERROR_ALREADY_OPEN = 23,
    MS_ERROR_FLAGGED = 24,
    MS_ERROR_CANNOT_CHORD = 25,
    MS_ERROR_NO_BOARD_FOUND = 26,

    MS_ERROR_CELL = 30,
    MS_ERROR_IMPOSSIBLE = 31,
    MS_ERROR_EFFORT = 32,
    MS_ERROR_NO_PROOF = 33,
    MS_ERROR_TOO_LARGE = 34,
    MS_ERROR_START_IS_MINE = 35,

    MS_ERROR_REPLAY = 40,
    MS_ERROR_NO_SUCH_GAME = 41,
    MS_ERROR_NOT_DEALT = 42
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

/* ---- Other grids, dealing and given mines ---- */

/* Among hexagons, rows 1, 3, 5... sit half a cell to the right. A grid that wraps has at least 3
 * cells a side. */
enum { MS_GRID_SQUARE = 0, MS_GRID_HEX = 1, MS_GRID_WRAP = 2 };
enum {
    MS_SHAPE_FULL = 0,
    MS_SHAPE_HEXAGON = 1,
    MS_SHAPE_DIAMOND = 2,
    MS_SHAPE_RING = 3,
    MS_SHAPE_HEART = 4
};
enum {
    MS_GRADE_ANY = 0,
    MS_GRADE_EASY = 1,
    MS_GRADE_MEDIUM = 2,
    MS_GRADE_HARD = 3,
    MS_GRADE_EVIL = 4,
    MS_GRADE_NEEDS_GUESS = -1, /* only ms_grade_layout gives this and the next */
    MS_GRADE_UNKNOWN = -2      /* too large or tangled to tell */
};

/* The boards of such a game also have '#' for a hole and 'B' for an open silent cell. */
typedef struct ms_setup {
    uint32_t size;
    ms_rules rules;
    int32_t grid;   /* MS_GRID_... */
    int32_t shape;  /* MS_SHAPE_...; any but the full one needs 7 cells a side */
    int32_t silent; /* 0 to 50: the percentage of safe cells that show no number */
    int32_t grade;  /* MS_GRADE_...; any but MS_GRADE_ANY needs MS_MODE_NO_GUESS */
} ms_setup;

/* Where the mines lie. A cell is '*' a mine, '.' safe, 'B' safe and silent, or '#' a hole. */
typedef struct ms_layout {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t grid;
    const char* cells;
} ms_layout;

/* As ms_create. */
MS_API int ms_create_with_setup(const ms_setup* setup, uint64_t seed, ms_game** game);

/* A classic game on these mines, wherever it starts; ms_new_board keeps them. Of `rules`, which may
 * be NULL for the defaults, only the lives, damage, question marks and win by flags count. */
MS_API int ms_create_on_layout(const ms_layout* layout, const ms_rules* rules, ms_game** game);

/* Writes the cells of the layout that a game with this setup and seed gets if it starts at x, y. */
MS_API int ms_deal(const ms_setup* setup, uint64_t seed, int32_t x, int32_t y, char* cells,
                   size_t capacity);

/* The seed that ms_new_board goes on to. */
MS_API uint64_t ms_next_seed(uint64_t seed);

/* Where the solver would start such a game. */
MS_API int ms_strongest_start(const ms_setup* setup, int32_t* x, int32_t* y);

/* ---- A board's measures ---- */

typedef struct ms_measures {
    uint32_t size;
    int32_t mines;
    int32_t bbbv; /* 3BV: the fewest left clicks that win */
    int32_t openings;
    int32_t islands;
    int32_t zini; /* -1 above 65,536 cells */
} ms_measures;

typedef struct ms_click {
    uint32_t size;
    int32_t action; /* MS_ACTION_... */
    int32_t x;
    int32_t y;
    int64_t time_ms; /* on a replay's clock; otherwise 0 */
} ms_click;

MS_API int ms_measure_layout(const ms_layout* layout, ms_measures* measures);

/* Sets *grade to the MS_GRADE_... of the logic that the layout asks for from a start at x, y. */
MS_API int ms_grade_layout(const ms_layout* layout, int32_t x, int32_t y, int32_t* grade);

/* The shortest win with flags and chords that a search finds, for up to 65,536 cells. It is never
 * longer than 3BV. `clicks` and *count are as in ms_read_changes. */
MS_API int ms_fewest_clicks(const ms_layout* layout, ms_click* clicks, size_t capacity,
                            size_t* count);

/* ---- The solver ---- */

enum { MS_EFFORT_NORMAL = 0, MS_EFFORT_LOW = 1, MS_EFFORT_HIGH = 2 };

/* What a player sees, in the characters of ms_read_board. 'X' is a known mine. */
typedef struct ms_position {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t grid;
    int32_t mines;       /* in all, known ones included */
    int32_t trust_flags; /* not 0: 'F' is a known mine; otherwise it is only a covered cell */
    const char* cells;
} ms_position;

typedef struct ms_analysis {
    uint32_t size;
    int32_t exact; /* 0: too hard to count, so that what is not 0 or 1 is an estimate */
    int32_t safe;  /* how many covered cells are proven safe, and proven mines */
    int32_t mines;
} ms_analysis;

typedef struct ms_proof {
    uint32_t size;
    int32_t is_mine;     /* what it proves of its cells */
    int32_t uses_total;  /* it needs the mine total */
    const char* pattern; /* constant text, such as "1-2-1" or "chain" */
} ms_proof;

typedef struct ms_move {
    uint32_t size;
    int32_t x;
    int32_t y;
    int32_t exact; /* `win` comes from a search of every line of play */
    double safety;
    double win; /* the chance of winning with one life; -1 in a position too hard to count */
} ms_move;

/* Writes each cell's chance of a mine. It is 0 or 1 only where that is proven, or the cell is open
 * or a hole. `analysis` may be NULL. */
MS_API int ms_analyse(const ms_position* position, double* probabilities, size_t capacity,
                      ms_analysis* analysis);

/* The simplest proof that a covered cell is safe or a mine. Writes a mark for each cell of the
 * position: 'P' for what it proves, 'N' for the numbers that it needs, and '.' for the rest. */
MS_API int ms_prove(const ms_position* position, int32_t x, int32_t y, ms_proof* proof, char* marks,
                    size_t capacity);

/* Writes the best `capacity` cells to open, best first, and sets *count to how many there were:
 * none when only mines are covered. `effort` is MS_EFFORT_... */
MS_API int ms_rank_moves(const ms_position* position, int effort, ms_move* moves, size_t capacity,
                         size_t* count);

/* The first of those alone, which is quicker. Sets both to -1 when only mines are covered. */
MS_API int ms_best_move(const ms_position* position, int effort, int32_t* x, int32_t* y);

/* ---- Replays ---- */

typedef struct ms_replay ms_replay;

/* A rate is 0 where its divisor is, but for `rqp` and `estimated_time`, which are then -1. */
typedef struct ms_replay_info {
    uint32_t size;
    int32_t games; /* in the bytes that it came from */
    int32_t width;
    int32_t height;
    int32_t grid;
    int32_t mines;
    int32_t mode;  /* MS_MODE_... */
    int32_t state; /* MS_STATE_..., at its end */
    int64_t time_ms;
    int64_t started_ms; /* since 1970; -1 if it does not say */
    const char* player; /* this and the next are UTF-8, and last as long as the replay */
    const char* program;
    int32_t bbbv;
    int32_t bbbv_solved;
    int32_t openings;
    int32_t islands;
    int32_t zini; /* -1 above 65,536 cells, or if no mines were laid */
    int32_t left;
    int32_t right;
    int32_t chords;
    int32_t effective_left;
    int32_t effective_right;
    int32_t effective_chords;
    int32_t flags;
    double bbbv_per_second;
    double ioe;
    double correctness;
    double throughput;
    double rqp;
    double estimated_time;
    double stnb;
    double path;
} ms_replay_info;

/* Reads a .msreplay, .avf, .rmv, .evf, .mvf or .rawvf file of up to 32 MiB, told apart by content,
 * or game number `game` of an .evfs set; otherwise that is 0. Sets *replay to NULL on failure. */
MS_API int ms_open_replay(const void* bytes, size_t length, int32_t game, ms_replay** replay);

/* NULL is allowed. */
MS_API void ms_close_replay(ms_replay* replay);

MS_API int ms_read_replay_info(const ms_replay* replay, ms_replay_info* info);

/* Writes the cells of the layout as the mines last lay. */
MS_API int ms_read_replay_layout(const ms_replay* replay, char* cells, size_t capacity);

/* The clicks that changed the board. `clicks` and *count are as in ms_read_changes. */
MS_API int ms_read_replay_clicks(const ms_replay* replay, ms_click* clicks, size_t capacity,
                                 size_t* count);

#ifdef __cplusplus
}
#endif

#endif
