"""The pairs of places that may be a plan's start and goal, and which is which."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from solver.model.cells import bounds
from solver.read.evidence import Evidence, Weighed, ramp, score
from solver.read.picture.evidence import End, Pair
from solver.read.picture.places import Named, Place
from solver.read.picture.prepare.corners import corners_of, corners_round
from solver.read.picture.trace.plan import Plan
from solver.read.picture.trace.spots import Spot, centre_of, named_spots, spots_in

_IN_A_CORNER = 2.5  # corridors
_FAR_APART = (0.4, 1.0)  # sides of the maze
_MANY_GAPS = (4, 8)
_MOST_SPOTS = 8
_CORNERS = [Place(0, 0), Place(1, 1), Place(0, 1), Place(1, 0)]  # in opposite pairs
_STARTING = {"green": 3, "blue": 2, "cyan": 2, "red": -2}  # the higher of two colours marks the start


class Ends(NamedTuple):
    start: Spot
    goal: Spot
    evidence: Evidence


def pairs_in(plan: Plan, start: Named | None, goal: Named | None) -> Iterator[Ends]:
    """Nothing, if a colour or a pixel that was named is not in this plan."""
    seen = sorted(spots_in(plan), key=lambda spot: -score(spot.evidence))
    corners = corners_of(plan.site.inside)
    frame = corners_round(bounds(plan.floor.main)) if corners is None else corners
    corner_spots = [Spot(plan.on_floor(corner.within(frame)), {End.CORNER: 1}) for corner in _CORNERS]
    spots = [*seen[:_MOST_SPOTS], centre_of(plan, frame), *corner_spots]
    if start or goal:
        starts, goals = (named_spots(plan, end, seen, frame) if end else spots for end in (start, goal))
        pairs = [(one, other) for one in starts for other in goals]
    else:
        pairs = [_directed(plan, *pair) for pair in combinations(spots, 2)]
    for one, other in pairs:
        if (start and goal) or np.linalg.norm(one.place - other.place) > plan.corridor:
            opposite = _in_opposite_corners(plan, one, other, corner_spots)
            placed: Evidence = {Pair.OPPOSITE_CORNERS: opposite, Pair.FAR_APART: _far_apart(plan, one, other)}
            yield Ends(one, other, {**_together(one, other, seen), **placed})


def _together(one: Spot, other: Spot, seen: Sequence[Spot]) -> Evidence:
    evidence: Counter[Weighed] = Counter()
    for spot in (one, other):
        evidence.update({End.NAMED: 1} if spot.has(End.NAMED) else spot.evidence)
    spare = [spot for spot in seen if all(spot.place is not end.place for end in (one, other))]
    spare_marks, spare_gaps = (max((spot.has(clue) for spot in spare), default=0) for clue in (End.COLOURED, End.GAP))
    marks = min(max(spot.has(End.COLOURED), spot.has(End.DRAWN) / 3) for spot in (one, other))
    marked = min(2 * marks, 1)
    gaps = min(one.has(End.GAP), other.has(End.GAP))
    return {
        **evidence,
        Pair.THE_TWO_MARKS: max(marked - spare_marks, 0) * (1 if one.colour != other.colour else 0.5),
        Pair.THE_TWO_GAPS: max(gaps - spare_gaps, 0),
        Pair.THE_GAP_AND_ANOTHER: max(_gap_and_another(one, other), _gap_and_another(other, one)) * (1 - spare_gaps),
        Pair.SPARE_MARKS: spare_marks,
        Pair.SPARE_DRAWING: max((spot.has(End.DRAWN) for spot in spare), default=0),
        Pair.MANY_GAPS: ramp(sum(spot.has(End.GAP) for spot in seen), *_MANY_GAPS) * (1 - marked),
        Pair.SPARE_GAPS: spare_gaps * (1 - marked),
    }


def _in_opposite_corners(plan: Plan, one: Spot, other: Spot, corners: Sequence[Spot]) -> bool:
    """The top left and the bottom right; or a marker in any corner, and the one across from it."""
    guessed = one.has(End.CORNER) + other.has(End.CORNER)
    if not guessed or any(spot.has(End.GAP) or spot.has(End.POINTED_AT) for spot in (one, other)):
        return False
    places = np.array([corner.place for corner in corners])
    near = [np.linalg.norm(places - spot.place, axis=1) < _IN_A_CORNER * plan.corridor for spot in (one, other)]
    taken = near[0] | near[1]
    return bool(taken[:2].all() or (taken[2:].all() and guessed == 1))


def _far_apart(plan: Plan, one: Spot, other: Spot) -> float:
    on_the_outline = min(max(spot.has(End.GAP), spot.has(End.POINTED_AT)) for spot in (one, other))
    return on_the_outline * ramp(float(np.linalg.norm(one.place - other.place)) / plan.side, *_FAR_APART)


def _gap_and_another(gap: Spot, other: Spot) -> float:
    marked = max(other.has(clue) for clue in (End.COLOURED, End.DRAWN, End.ROOM))
    return 0 if other.has(End.GAP) else gap.has(End.GAP) * marked


def _directed(plan: Plan, one: Spot, other: Spot) -> tuple[Spot, Spot]:
    """By colour; else from a gap to what is inside; else from the top left. Arrows are asked only of the winner."""

    def lead(spot: Spot) -> tuple[float, ...]:
        on_first_side = min(spot.place - plan.corner) < plan.corridor
        way_in = spot.has(End.GAP) > 0
        return (
            _STARTING.get(spot.colour or "", 0),
            way_in,
            not spot.has(End.CENTRE),
            on_first_side,
            -spot.place[0],
            -spot.place[1],
        )

    return (one, other) if lead(one) >= lead(other) else (other, one)
