"""`breaks`: a breadth-first search that enters a cell again only with more breaks left."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.model.cells import cell_of, points
from solver.model.grid import Grid
from solver.rules.limits import too_many_states
from solver.search.compiler import kernel
from solver.search.plain.kernels import OPEN, SOLID, Bytes, Indices
from solver.search.plain.workspace import Workspace
from solver.search.walk import PricedWalk, Walk

Lefts = NDArray[np.unsignedinteger[Any]]  # the breaks left plus 1, so that 0 is no visit

MAX_VISITS = 40_000_000  # at 5 bytes each, with up to 254 breaks
_NO_ROUTE, _TOO_MANY = 0, -1
_MOST_PASSES = 16  # a cell is seldom entered more often, however many breaks there are
_DIRECTIONS = 4


def find_walk(grid: Grid, breaks: int) -> Walk:
    space = Workspace(grid.open, points())
    breaks = min(breaks, sum(grid.open.shape))  # enough to walk straight there
    room, narrowest = min((breaks + 1) * space.size, MAX_VISITS), np.min_scalar_type(breaks + 1)
    visits, lefts = np.empty(room, np.uint32), np.empty(room, narrowest)
    most_left = space.second.view(narrowest)[: space.size]
    most_left.fill(0)
    lefts[0] = breaks + 1
    start, goal = space.index(*grid.start), space.index(*cell_of(grid.goals[0]))
    search = _search.sized(min(breaks + 1, _MOST_PASSES) * space.size)
    end = search(space.flat, space.width, start, goal, visits, lefts, most_left)
    if end == _TOO_MANY:
        raise too_many_states(MAX_VISITS)
    if end == _NO_ROUTE:
        return Walk(grid)
    route = space.first[_retrace.sized(0)(space.flat, space.width, visits, lefts, end, space.first) :]
    return PricedWalk(grid, space.points(route), len(route) - 1, breaking=True)


@kernel(unsigned="cell neighbour head count")
def _search(grid: Bytes, width: int, start: int, goal: int, visits: Indices, lefts: Lefts, most_left: Lefts) -> int:
    """The visit that reached the goal. A visit is a cell and the direction in which it was entered."""
    offsets = (-width, -1, width, 1)
    visits[0], most_left[start] = start * _DIRECTIONS, lefts[0]
    head, count = 0, 1
    while head < count:
        cell, had = visits[head] // _DIRECTIONS, lefts[head]
        for direction in range(_DIRECTIONS):
            neighbour = cell + offsets[direction]
            left = had - 1 + (grid[neighbour] & OPEN)
            if left > most_left[neighbour] and grid[neighbour] != SOLID:
                if count == len(visits):
                    return _TOO_MANY
                visits[count], lefts[count], most_left[neighbour] = neighbour * _DIRECTIONS + direction, left, left
                if neighbour == goal:
                    return count
                count += 1
        head += 1
    return _NO_ROUTE


@kernel(unsigned="visit cell before")
def _retrace(grid: Bytes, width: int, visits: Indices, lefts: Lefts, end: int, out: Indices) -> int:
    """Write the route's cells at the end of `out`, and return where they begin.

    No cell is visited twice with as many breaks left, so one pass back through the visits finds each one's parent.
    """
    offsets = (-width, -1, width, 1)
    visit, position = end, len(out)
    while True:
        cell, position = visits[visit] // _DIRECTIONS, position - 1
        out[position] = cell
        if visit == 0:
            return position
        before, had = cell - offsets[visits[visit] % _DIRECTIONS], lefts[visit] + 1 - (grid[cell] & OPEN)
        while visits[visit] // _DIRECTIONS != before or lefts[visit] != had:
            visit -= 1
