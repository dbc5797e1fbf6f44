"""A short cut for a clean `#.AB` rectangle, the commonest input. It gives what the full reader would."""

import re

import numpy as np

from solver.model.cells import points
from solver.model.errors import check_size
from solver.model.grid import Grid
from solver.model.maze import Maze
from solver.model.source import plain_source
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
    codes = np.frombuffer(data, np.uint8).reshape(rows, width)
    grid = Grid(codes[:, :-1] != ord("#"), start, points(goal), symbols=codes[:, :-1])
    return Maze(grid, plain_source(grid, codes), "block")
