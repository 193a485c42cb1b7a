#!/usr/bin/env python3
"""Plays a bot of one line against the library's solver, on the same intermediate boards.

Usage: duel.py [GAMES [SEED [LIBRARY]]]
"""

import ctypes
import ctypes.util
import sys
from collections.abc import Callable
from ctypes import byref, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_uint64, c_void_p

WIDTH, HEIGHT, MINES = 16, 16, 40
CELLS = WIDTH * HEIGHT
FIRST_CLICK_SAFE, ACTION_OPEN, STATE_PLAYING, STATE_WON, EFFORT_NORMAL = 1, 0, 1, 2, 0


class Position(ctypes.Structure):
    _fields_ = [
        ("size", c_uint32),
        *((name, c_int32) for name in ("width", "height", "grid", "mines", "trust_flags")),
        ("cells", c_char_p),
    ]


class Engine:
    def __init__(self, path: str) -> None:
        self.library = ctypes.CDLL(path)
        self.library.ms_error_message.restype = c_char_p
        self.library.ms_next_seed.restype = c_uint64

    def call(self, name: str, *arguments: object) -> None:
        if error := self.library[name](*arguments):
            raise RuntimeError(f"{name}: {self.library.ms_error_message(error).decode()}")


# Given a position with no safe cell and each covered cell's risk, a bot names its guess.
Bot = Callable[[Engine, Position, dict[int, float]], int]


def safest_cell(engine: Engine, position: Position, risks: dict[int, float]) -> int:
    return min(risks, key=lambda cell: risks[cell])


def solver(engine: Engine, position: Position, risks: dict[int, float]) -> int:
    x, y = c_int32(), c_int32()
    engine.call("ms_best_move", byref(position), EFFORT_NORMAL, byref(x), byref(y))
    return y.value * WIDTH + x.value


def wins(engine: Engine, bot: Bot, seed: int) -> bool:
    # ms_rules and ms_status hold only int32_t, so arrays can stand in for them.
    rules = (c_int32 * 9)(WIDTH, HEIGHT, MINES, 1, 1, 0, FIRST_CLICK_SAFE, 0, 0)
    status = (c_int32 * 6)()
    board = ctypes.create_string_buffer(CELLS)
    chances = (c_double * CELLS)()
    game = c_void_p()
    engine.call("ms_create", rules, c_uint64(seed), byref(game))
    try:
        moves = [0]
        while True:
            for cell in moves:
                # An earlier move's flood may have opened it, and then this one is refused.
                engine.library.ms_push_move(game, ACTION_OPEN, cell % WIDTH, cell // WIDTH)
            engine.call("ms_read_status", game, status)
            if status[0] != STATE_PLAYING:
                return bool(status[0] == STATE_WON)
            engine.call("ms_read_board", game, board, c_size_t(CELLS))
            cells = board.raw
            position = Position(ctypes.sizeof(Position), WIDTH, HEIGHT, 0, MINES, 0, cells)
            engine.call("ms_analyse", byref(position), chances, c_size_t(CELLS), None)
            risks = {cell: chances[cell] for cell in range(CELLS) if cells[cell] == ord("H")}
            moves = [cell for cell in risks if risks[cell] == 0] or [bot(engine, position, risks)]
    finally:
        engine.library.ms_destroy(game)


def main(games: str = "1000", first_seed: str = "1", library: str | None = None) -> None:
    engine = Engine(library or ctypes.util.find_library("minesweeper") or "libminesweeper")
    seeds = [int(first_seed)]
    while len(seeds) < int(games):
        seeds.append(engine.library.ms_next_seed(c_uint64(seeds[-1])))
    for bot in (safest_cell, solver):
        print(f"{bot.__name__}: {sum(wins(engine, bot, seed) for seed in seeds)} of {games}")


if __name__ == "__main__":
    main(*sys.argv[1:])
