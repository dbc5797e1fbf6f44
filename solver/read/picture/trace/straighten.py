"""The grid under a traced maze, once its perspective is taken out. It gives a photo a step count."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from solver.model.cells import Mask, bounds
from solver.model.geometry import CELLS, ROOMS
from solver.model.picture_source import Floats, Warp
from solver.read.picture.lattice import THICK_WALL, Lattice, band_sums
from solver.read.picture.prepare.corners import corners_of, corners_round
from solver.read.picture.prepare.masks import grown, width_between
from solver.read.picture.trace.plan import Plan

_OUTSIDE, _POCKET, _FLOOR, _WALL = range(4)
_LEAST_CORRIDOR = 10  # pixels of the plane
_LEAST_PITCH = 5  # likewise
_IN_STEP = 0.6  # how well the walls' edges must keep to even steps, from 0 to 1
_AS_GOOD = 0.85  # a longer pitch that fits this nearly as well is the true one, and the shorter its overtone
_PITCHES_A_PEAK = 12  # how many are tried from one whole count of steps to the next
_NUDGE = 0.25  # of the pitch: how far a line may be from where even steps put it
_CORE = 0.22  # of a cell: how far in from its sides a wobbly wall may reach
_CLEAR, _SOLID = 0.2, 0.8  # shares of a doorway that are walled
_CLEAR_ROOM = _CLEAR / 2  # the share of a room's core that may be wall
_MOST_UNCLEAR = 0.01  # of the cells
_FEWEST_ROOMS = 3
_BLOCKS = 0.7  # a stroke that is this share of the pitch fills a cell


class Straightened(NamedTuple):
    lattice: Lattice  # in the plane
    unclear: Mask  # the cells that may be wall or floor
    walls: Mask  # the plane's pixels
    warp: Warp  # from the plane to the plan


def straightened(plan: Plan) -> Straightened | None:
    """By its four corners; or as it stands, since a maze in the shape of a heart has none."""
    floor = plan.floors[-1].main
    walled = plan.site.inside & grown(floor, plan.stroke + 1)
    if not walled.any():  # so near the walls, all its floor runs out through the outline
        return None
    for corners in (corners_of(walled), corners_round(bounds(walled))):
        if corners is not None and (found := _fitted(plan, corners)):
            return found
    return None


def _fitted(plan: Plan, corners: Floats) -> Straightened | None:
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)
    zoom = max(_LEAST_CORRIDOR / plan.corridor, 1)
    size, margin = zoom * np.array([max(left, right), max(top, bottom)]), zoom * plan.corridor
    warp = Warp.between(margin + size * np.array([(0, 0), (0, 1), (1, 1), (1, 0)]), corners)
    unwalled = plan.site.inside + np.uint8(1) * plan.floors[-1].main  # outside, pocket or floor
    kinds = np.maximum(unwalled, np.uint8(_WALL) * plan.walls)
    height, width = (size + 2 * margin).astype(int).tolist()
    plane = np.asarray(
        Image.fromarray(kinds).transform((width, height), Image.Transform.PERSPECTIVE, warp.coefficients())
    )
    walls = plane == _WALL
    stroke = width_between(~walls, margin)
    rows, cols = _rooms_along(plane, stroke), _rooms_along(plane.T, stroke)
    if rows is None or cols is None or rows.blocks != cols.blocks:
        return None
    found = (_blocks if rows.blocks else _rooms)(plane, rows.edges, cols.edges)
    if found is None:
        return None
    lattice, unclear = found
    if np.count_nonzero(unclear) > _MOST_UNCLEAR * unclear.size:
        return None
    return Straightened(lattice, unclear, walls, warp)


class _Steps(NamedTuple):
    edges: Floats  # of the cells: wall, room, wall and so on, unless they are blocks
    blocks: bool


def _rooms_along(plane: np.ndarray, stroke: float) -> _Steps | None:
    """Where the rows of cells lie, from where the floor begins and ends."""
    floor, walls = plane == _FLOOR, plane == _WALL
    begins, ends = (
        np.append(0, (one[:-1] & other[1:]).sum(axis=1)).astype(float)
        for one, other in ((walls, floor), (floor, walls))
    )
    if not (begins.any() and ends.any()):
        return None
    if (rhythm := _rhythm(begins, ends)) is None:
        return None
    pitch, begin, end = rhythm
    blocks = bool(stroke > _BLOCKS * pitch)
    leeway = _NUDGE * pitch / 2  # so that a wall which measures just under nothing is not taken for a whole pitch
    room = pitch if blocks else pitch - (begin - end + leeway) % pitch + leeway
    first, last = np.flatnonzero((floor | (walls & blocks)).any(axis=1))[[0, -1]]
    steps = np.arange(np.ceil((first - begin - room / 2) / pitch), (last - begin - room / 2) / pitch)
    if len(steps) < _FEWEST_ROOMS:
        return None
    even = begin + steps * pitch
    tops, bottoms = _nudged(even, begins, pitch), _nudged(even + room, ends, pitch)
    if blocks:
        return _Steps(np.concatenate([tops[:1], (tops[1:] + bottoms[:-1]) / 2, bottoms[-1:]]), True)
    wall = max(pitch - room, 1)
    edges = np.concatenate([[tops[0] - wall], np.column_stack([tops, bottoms]).ravel(), [bottoms[-1] + wall]])
    return _Steps(np.maximum.accumulate(edges), False)


def _rhythm(begins: Floats, ends: Floats) -> tuple[float, float, float] | None:
    """The pitch that both kinds of edge keep to, and where in a step each falls. None if they keep to none."""
    length = len(begins) * _PITCHES_A_PEAK
    rates = np.arange(_FEWEST_ROOMS * _PITCHES_A_PEAK, length // _LEAST_PITCH)
    waves = [np.conj(np.fft.rfft(edges / edges.sum(), length))[rates] for edges in (begins, ends)]
    fit = (np.abs(waves[0]) + np.abs(waves[1])) / 2
    if fit.max(initial=0) < _IN_STEP:
        return None
    first_good = int((fit > _AS_GOOD * fit.max()).argmax())
    peak = first_good + int(fit[first_good : first_good + _PITCHES_A_PEAK].argmax())
    pitch = length / rates[peak]
    begin, end = (np.angle(wave[peak]) / (2 * np.pi) * pitch for wave in waves)
    return pitch, begin, end


def _nudged(lines: Floats, edges: Floats, pitch: float) -> Floats:
    """Each to the edges that are near it, since paper bends and so do lenses."""
    places = np.arange(len(edges))
    weights = (np.abs(places - lines[:, None]) < _NUDGE * pitch) * edges
    nudged: Floats = (weights @ places + lines) / (weights.sum(axis=1) + 1)
    return nudged


def _bands(edges: Floats, inset: Floats, size: int) -> np.ndarray:
    """Where each stretch between two edges begins and ends, less an inset at both sides."""
    begins = np.clip(np.round(edges[:-1] + inset), 0, size - 1)
    return np.column_stack([begins, np.clip(np.round(edges[1:] - inset), begins + 1, size)]).astype(np.intp)


def _cores(ys: Floats, xs: Floats, shape: tuple[int, ...]) -> list[np.ndarray]:
    """The bands through the middles of the rows of cells, and of the columns."""
    return [_bands(edges, _CORE * np.diff(edges), size) for edges, size in zip((ys, xs), shape, strict=True)]


def _room_bands(edges: Floats, size: int) -> np.ndarray:
    """Walls and rooms in turn, each wall widened by as much as each room is narrowed."""
    inset = _CORE * np.median(np.diff(edges)[1::2])
    return _bands(edges, inset * np.resize([-1, 1], len(edges) - 1), size)


def _shares(mask: Mask, rows: np.ndarray, cols: np.ndarray) -> Floats:
    sums = band_sums(band_sums(mask, rows.ravel(), 0), cols.ravel(), 1)
    shares: Floats = sums / np.outer(np.diff(rows), np.diff(cols))
    return shares


def _blocks(plane: np.ndarray, ys: Floats, xs: Floats) -> tuple[Lattice, Mask] | None:
    rows, cols = _cores(ys, xs, plane.shape)
    walled, within = _shares(plane == _WALL, rows, cols), _shares(plane != _OUTSIDE, rows, cols) > _CLEAR
    return Lattice(within & (walled < 0.5), CELLS, ys, xs), (walled > _CLEAR) & (walled < _SOLID)


def _rooms(plane: np.ndarray, ys: Floats, xs: Floats) -> tuple[Lattice, Mask] | None:
    walls = plane == _WALL
    room, wall = (float(np.median(np.concatenate([np.diff(ys)[kind::2], np.diff(xs)[kind::2]]))) for kind in (1, 0))
    rows, cols = (_room_bands(edges, size) for edges, size in zip((ys, xs), plane.shape, strict=True))
    walled = np.ones((len(rows), len(cols)))
    walled[1::2, 1::2] = cores = _shares(walls, rows[1::2], cols[1::2])
    walled[::2, 1::2] = _doorways(walls, rows[::2], cols[1::2])
    walled[1::2, ::2] = _doorways(walls.T, cols[::2], rows[1::2]).T
    within = np.ones(walled.shape, np.bool_)
    within[1::2, 1::2] = (_shares(plane != _OUTSIDE, rows[1::2], cols[1::2]) > _CLEAR) & (cores < 0.5)
    for doors in (within[:-1:2, 1::2], within[2::2, 1::2], within[1::2, :-1:2], within[1::2, 2::2]):
        doors &= within[1::2, 1::2]
    unclear = within & (walled > _CLEAR) & (walled < _SOLID)
    unclear[1::2, 1::2] = within[1::2, 1::2] & (cores > _CLEAR_ROOM)
    unclear[:: len(rows) - 1] = unclear[:, :: len(cols) - 1] = False  # the outer wall
    if wall < THICK_WALL * room:
        return Lattice(within & (walled < 0.5), ROOMS, ys, xs), unclear
    posts = (bands[::2] for bands in _cores(ys, xs, plane.shape))
    walled[::2, ::2] = _shares(plane != _FLOOR, *posts)
    return Lattice(within & (walled < 0.5), CELLS, ys, xs), unclear


def _doorways(walls: Mask, lines: np.ndarray, rooms: np.ndarray) -> Floats:
    """The share of each doorway, between one row of rooms and the next, that has a wall across it."""
    crossed = np.array([walls[top:bottom].any(axis=0) for top, bottom in lines])
    shares: Floats = band_sums(crossed, rooms.ravel(), 1) / np.diff(rooms).T
    return shares
