#include "minesweeper.h"

const char* ms_error_message(int error) {
    switch (error) {
    case MS_OK: return "no error";
    case MS_ERROR_NULL: return "a required pointer is null";
    case MS_ERROR_OUT_OF_MEMORY: return "out of memory";
    case MS_ERROR_INTERNAL: return "an internal error of the library";
    case MS_ERROR_BUFFER_TOO_SMALL: return "the buffer is too small";
    case MS_ERROR_STRUCT_SIZE: return "a structure's size member must be set to its sizeof";
    case MS_ERROR_SIZE: return "width and height must be from 1 to 2000, with at least 2 cells";
    case MS_ERROR_MINES: return "mines must be from 1 to width * height - 1";
    case MS_ERROR_LIVES: return "lives must be from 1 to 99";
    case MS_ERROR_DAMAGE: return "damage must be from 1 to 99";
    case MS_ERROR_MODE: return "the mode must be classic, no-guess, fair or strict (0 to 3)";
    case MS_ERROR_FIRST_CLICK:
        return "the first click must be opening, safe or any (0 to 2), and opening for no-guess";
    case MS_ERROR_GRID:
        return "the grid must be square, hex or wrap (0 to 2), and 3 cells a side to wrap";
    case MS_ERROR_SHAPE:
        return "the shape must be from 0 to 4, and any but the full one needs 7 cells a side";
    case MS_ERROR_SILENT: return "the percentage of silent cells must be from 0 to 50";
    case MS_ERROR_GRADE: return "the grade must be from 0 to 4, and 0 unless the mode is no-guess";
    case MS_ERROR_ACTION: return "the action must be open, flag or chord (0 to 2)";
    case MS_ERROR_OFF_BOARD:
        return "the cell is off the board: x must be from 0 to width - 1 and y from 0 to height - "
               "1";
    case MS_ERROR_GAME_OVER: return "the game is over";
    case MS_ERROR_ALREADY_OPEN: return "the cell is already open";
    case MS_ERROR_FLAGGED: return "the cell has a flag";
    case MS_ERROR_CANNOT_CHORD:
        return "a chord needs a number with that many flags, and a covered cell, around it";
    case MS_ERROR_NO_BOARD_FOUND: return "no board was found that needs no guess from this cell";
    case MS_ERROR_CELL:
        return "a position's cells must be among 012345678HF?X*WB#, and a layout's among *.B#";
    case MS_ERROR_IMPOSSIBLE: return "no layout of mines fits these numbers and this mine total";
    case MS_ERROR_EFFORT: return "the effort must be normal, low or high (0 to 2)";
    case MS_ERROR_NO_PROOF: return "nothing proves that cell safe or a mine";
    case MS_ERROR_TOO_LARGE:
        return "the limits are 65,536 cells for the fewest clicks, and 32 MiB for a replay";
    case MS_ERROR_START_IS_MINE: return "the start is a mine";
    case MS_ERROR_REPLAY: return "the bytes are no replay of a known format, or a damaged one";
    case MS_ERROR_NO_SUCH_GAME: return "the bytes hold no game of that number";
    case MS_ERROR_NOT_DEALT: return "the replay ends before its mines were laid";
    default: return "unknown error code";
    }
}
