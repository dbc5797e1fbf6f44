"""A short cut for a clean `#.AB` rectangle, the commonest input. It gives what the full reader would."""

import re

import numpy as np

from solver.model.cells import points
from solver.model.errors import check_size
from solver.model.grid import Grid
from solver.model.maze import Maze
from solver.model.source import UNMARKED, TextSource
from solver.read.options import ReadOptions

# A wall that is one cell thick shows that the cells are not double-width.
_THIN_WALL = re.compile(rb"[^#]#[^#]")


def read_plain(text: str | bytes, options: ReadOptions) -> Maze | None:
    if options.says_much or not text.isascii():
        return None
    data = (text.encode() if isinstance(text, str) else text).replace(b"\r\n", b"\n").strip(b"\n") + b"\n"
    if data.translate(None, b"#.\n") not in (b"AB", b"BA") or not _THIN_WALL.search(data):
        return None
    width, rows = data.index(b"\n") + 1, data.count(b"\n")
    if len(data) != rows * width or data[width - 1 :: width].strip(b"\n"):
        return None
    check_size(rows, width - 1, options.max_cells)
    start, goal = divmod(data.index(b"A"), width), divmod(data.index(b"B"), width)
    codes, offsets = np.frombuffer(data, np.uint8), np.arange(len(data), dtype=np.int32).reshape(rows, width)[:, :-1]
    offsets[start] = offsets[goal] = UNMARKED
    symbols = codes.reshape(rows, width)[:, :-1]
    return Maze(Grid(symbols != ord("#"), start, points(goal), symbols=symbols), TextSource(codes, offsets), "block")
