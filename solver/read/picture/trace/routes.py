"""A trial route between two places of a plan, and what it says of the reading."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from solver.model.cells import Cell, Mask, Points, cell_of, points
from solver.model.picture_source import Floats, line_through
from solver.read.evidence import Evidence, ramp
from solver.read.picture.evidence import Route
from solver.read.picture.prepare.masks import grown, nearest
from solver.read.picture.trace.plan import SEALS, Floor, Plan

_TINY = (0.5, 0.15)  # lengths, in sides of the maze
_LONG = (0.5, 3.0)
_ROOM = 0.7  # square corridors
_OUTSKIRTS = 1.2  # corridors
_HUGGING = (0.75, 0.95)  # shares of a route that run along the outline


class Trial(NamedTuple):
    open: Mask
    start: Cell
    goal: Cell
    route: Points  # empty if there is none
    evidence: Evidence


class Router:
    """scipy's search, since the compiled kernels would cost more memory than all the rest of reading."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._graphs: dict[int, tuple[NDArray[np.intp], sparse.csr_array]] = {}
        self._outskirts = grown(~plan.site.inside | plan.rim, _OUTSKIRTS * plan.corridor)

    def trial(self, start: Floats, goal: Floats) -> Trial:
        """As far from the walls as any route can keep."""
        plan, ends = self._plan, [(place, self._pocket(place)) for place in (start, goal)]
        footings = [[self._footing(floor, *end) for end in ends] for floor in plan.floors]
        jumps = [self._jumps(start, one) + self._jumps(goal, other) for one, other in footings]
        for squeeze, (floor, (one, other)) in enumerate(zip(plan.floors, footings, strict=True)):
            if floor.labels[one] == floor.labels[other] and jumps[squeeze] == min(jumps[squeeze:]):
                route = self._route(squeeze, one, other)
                length = len(route) / plan.side
                evidence: Evidence = {
                    Route.LONG: ramp(length, *_LONG),
                    Route.TINY: ramp(length, *_TINY),
                    Route.ROUND_THE_OUTSIDE: ramp(self._outskirts[tuple(route.T)].mean(), *_HUGGING),
                    Route.THROUGH_A_CRACK: max(squeeze / (len(SEALS) - 1), jumps[squeeze] / len(ends)),
                }
                return Trial(floor.labels > 0, one, other, route, evidence)
        return Trial(floor.labels > 0, one, other, points(), {Route.NONE: 1})

    def _pocket(self, place: Floats) -> Mask | None:
        """The room round a place, if walls part it from the corridors. A small one may be the hole in a letter."""
        unsealed = self._plan.floors[-1]
        pixel = cell_of(np.clip(place, 0, np.subtract(unsealed.labels.shape, 1)))
        label = unsealed.labels[pixel]
        if not label or unsealed.main[pixel] or self._outskirts[pixel]:
            return None
        pocket: Mask = unsealed.labels == label
        return pocket if np.count_nonzero(pocket) > _ROOM * self._plan.corridor**2 else None

    def _jumps(self, place: Floats, footing: Cell) -> bool:
        """Whether a wall, or a corridor's width of floor, lies between an end and where its route begins."""
        line = line_through(points(cell_of(np.clip(place, 0, np.subtract(self._outskirts.shape, 1))), footing))
        walls, floor = (mask[tuple(line.T)].sum() for mask in (self._plan.walls, self._plan.floors[-1].main))
        return bool(walls or floor > self._plan.corridor)

    def _footing(self, floor: Floor, place: Floats, pocket: Mask | None) -> Cell:
        if pocket is not None and floor.labels[pocket].any():
            return nearest(pocket & (floor.labels > 0), place)
        return nearest(floor.main if floor.sizes else floor.labels > 0, place)

    def _route(self, squeeze: int, start: Cell, goal: Cell) -> Points:
        open = self._plan.floors[squeeze].labels > 0
        if squeeze not in self._graphs:
            self._graphs[squeeze] = np.flatnonzero(open), _graph(open)
        places, graph = self._graphs[squeeze]
        first, last = np.searchsorted(places, np.ravel_multi_index(np.transpose([start, goal]), open.shape)).tolist()
        towards_goal = breadth_first_order(graph, last)[1].data
        nodes = [first]
        while nodes[-1] != last:
            nodes.append(towards_goal[nodes[-1]])
        return np.column_stack(np.unravel_index(places[nodes], open.shape)).astype(np.int32)


def _graph(open: Mask) -> sparse.csr_array:
    """Each open pixel has four edges; one that would enter a wall leads back to itself."""
    count = np.count_nonzero(open)
    own = np.arange(count, dtype=np.int32)
    nodes = np.full(np.add(open.shape, 2), -1, np.int32)
    nodes[1:-1, 1:-1][open] = own
    sides = nodes[:-2, 1:-1], nodes[2:, 1:-1], nodes[1:-1, :-2], nodes[1:-1, 2:]
    others = np.column_stack([side[open] for side in sides])
    others = np.where(others < 0, own[:, None], others).ravel()
    return sparse.csr_array((np.ones(len(others)), others, np.arange(count + 1, dtype=np.int32) * 4), (count, count))
