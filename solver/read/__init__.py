"""Text -> Maze."""

import numpy as np

from solver.errors import MAX_CELLS, MazeError, check_size
from solver.grid import Cell, Grid, cell_of, points, points_of
from solver.maze import Maze, open_cell
from solver.read.options import ReadOptions


def parse(
    data: str | bytes,
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    wall: str | None = None,
    max_cells: int = MAX_CELLS,
) -> Maze:
    """Read a maze in `#.AB` notation."""
    return read_all(data, ReadOptions(start, goal, wall, max_cells))[0]


def read_all(data: str | bytes, options: ReadOptions) -> list[Maze]:
    lines = (data if isinstance(data, str) else data.decode(errors="replace")).split()
    if not lines:
        raise MazeError("There is no maze here: the text is empty.")
    width = max(map(len, lines))
    check_size(len(lines), width, options.max_cells)
    cells = np.array([list(line.ljust(width, "#")) for line in lines])
    open = ~np.isin(cells, list(options.wall or "#"))
    starts = points(open_cell(open, options.start, "start")) if options.start else points_of(cells == "A")
    goals = points(open_cell(open, options.goal, "goal")) if options.goal else points_of(cells == "B")
    if len(starts) != 1 or not len(goals):
        raise MazeError("A maze needs one start, A, and a goal, B.")
    return [Maze(Grid(open, cell_of(starts[0]), goals), None, "block")]
