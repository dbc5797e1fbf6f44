"""The grid that a picture was drawn on, and the measurements that `ruled` and `blocks` fit one with."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.cells import Cell, Mask
from solver.model.geometry import Geometry
from solver.model.picture_source import Floats
from solver.read.picture.prepare.masks import nearest, strips

THICK_WALL = 0.62  # walls this thick, as a share of the corridor, count as cells
_ON_LATTICE = 0.92  # the share of the edges that must lie on its lines
_SAMPLED_LINES = 1500
_COUNTS_TRIED = 5
_EARLY_END = 25  # the percentile of the rows at which the outer wall ends
_WIDTH_PER_SPREAD = 50  # in other rows it may end a pixel later for each so many of width
_ROUNDING = 0.01  # of a step, so that a span of exactly so many is not cut short
_LEAST_SLACK = 1.1  # pixels that an edge may always be off its line
_MOST_SLACK = 0.3  # of the pitch
_SQUARE = 0.12  # the logarithm of a cell's height over its width
_FEWEST_OBLONGS = 5  # cells a side, if they are not square
_SMALL_GRID = 20  # cells a side; up to this, many lines may be unused by chance
_LEAST_USED_IF_SQUARE, _LEAST_USED_IF_OBLONG = 0.5, 0.85  # shares of a grid's lines at which something changes


class Lattice(NamedTuple):
    open: Mask
    geometry: Geometry
    ys: Floats  # the edges of the grid's cells, in pixels
    xs: Floats
    lettered: bool = False  # whether some rooms have a letter or a dot in them

    def cell_at(self, pixel: Cell) -> Cell:
        """In a room grid, the nearest room."""
        step = self.geometry.stride
        row, col = (
            step * int(np.abs((edges[1:] + edges[:-1])[step - 1 :: step] / 2 - place - 0.5).argmin()) + step - 1
            for edges, place in zip((self.ys, self.xs), pixel, strict=True)
        )
        return row, col

    def open_cell_near(self, pixel: Cell) -> Cell:
        place = np.array(self.geometry.place_of(self.cell_at(pixel)), float)
        return self.geometry.cell_at(nearest(self.geometry.places(self.open), place))

    def pixel_of(self, cell: Cell) -> Cell:
        return int(self.ys[cell[0] : cell[0] + 2].mean()), int(self.xs[cell[1] : cell[1] + 2].mean())


class Axis(NamedTuple):
    """What the rows of a picture say about its columns."""

    length: int
    rising: Floats  # how often a wall begins at each position
    falling: Floats
    walls: NDArray[np.intp]  # the lengths of the runs of wall, and of floor, that touch no side
    floors: NDArray[np.intp]
    outer: tuple[float, float]  # the thickness of the outer wall at each side


def measure(ink: Mask) -> Axis:
    sample = ink[:: 1 + 2 * (len(ink) // _SAMPLED_LINES)]
    length = ink.shape[1]
    rows, places = np.nonzero(sample[:, 1:] != sample[:, :-1])
    places += 1
    begins_wall = sample[rows, places]
    rising, falling = (
        np.bincount(places[kind], minlength=length + 1).astype(float) for kind in (begins_wall, ~begins_wall)
    )
    runs, same_row = np.diff(places), rows[1:] == rows[:-1]
    walls, floors = runs[same_row & begins_wall[:-1]], runs[same_row & ~begins_wall[:-1]]
    outer = _outer_wall(sample), _outer_wall(sample[:, ::-1])
    return Axis(length, rising, falling, walls, floors, outer)


def _outer_wall(ink: Mask) -> float:
    """Where the first wall of a row usually ends. Rows that run along a wall, or through a gap, go further."""
    past = np.logical_or.accumulate(ink, axis=1) & ~ink
    ends = past.argmax(axis=1)[past.any(axis=1)]
    if not len(ends):
        return 0.0
    latest = np.percentile(ends, _EARLY_END) + ink.shape[1] / _WIDTH_PER_SPREAD
    return float(np.median(ends[ends <= latest]))


def _fitting_counts(places: Floats, weights: Floats, span: float, least_pitch: float, slack: float) -> Iterator[int]:
    """The numbers of equal steps across `span` on whose lines nearly all `places` lie, fewest first."""
    places, weights = places[weights > 0], weights[weights > 0]
    for count in range(1, int(span / least_pitch + _ROUNDING) + 1):
        pitch = span / count
        off = np.abs(places - np.round(places / pitch) * pitch)
        allowed = min(max(slack * pitch, _LEAST_SLACK), _MOST_SLACK * pitch)
        if weights[off <= allowed].sum() >= _ON_LATTICE * weights.sum():
            yield count


def first_fits(places: Floats, weights: Floats, span: float, least_pitch: float, slack: float) -> list[int]:
    return list(islice(_fitting_counts(places, weights, span, least_pitch, slack), _COUNTS_TRIED))


def squared(options: list[list[int]], spans: list[float]) -> Iterator[tuple[int, int]]:
    """The counts to try. Few walls can hide a line of the grid, so with few, only square cells are believed."""
    pairs = sorted(((rows, cols) for rows in options[0] for cols in options[1]), key=sum)
    for rows, cols in pairs:
        if _is_square(spans[0] / rows, spans[1] / cols) or min(rows, cols) >= _FEWEST_OBLONGS:
            yield rows, cols


def is_too_fine(open: Mask, ys: Floats, xs: Floats, step: int) -> bool:
    """Whether the grid is a multiple of the true one: nothing changes at most of its lines, which come each `step`."""
    used = [_used_lines(cells, step) for cells in (open, open.T)]
    shares = [np.mean(lines) if len(lines) else 1 for lines in used]
    if not _is_square(np.diff(ys).mean(), np.diff(xs).mean()):
        return bool(min(shares) < _LEAST_USED_IF_OBLONG)
    mostly_unused = min(open.shape) > _SMALL_GRID and bool(max(shares) < _LEAST_USED_IF_SQUARE)
    return all(_common_step(lines) > 1 for lines in used) or mostly_unused


def _used_lines(cells: Mask, step: int) -> Mask:
    """For each inner line between rows, whether anything changes at it."""
    if step == 2:  # a line of a room grid shows by a wall on it, or one that ends at it
        wall_on_it = ~cells[2:-1:2, 1::2].all(axis=1)
        wall_ends_at_it = (cells[1:-2:2, ::2] != cells[3::2, ::2]).any(axis=1)
        return np.asarray(wall_on_it | wall_ends_at_it)
    return np.asarray((cells[1:] != cells[:-1]).any(axis=1))


def _common_step(used: Mask) -> int:
    """The longest step from the first side that lands on every used line, and on the other side."""
    return int(np.gcd.reduce([*np.flatnonzero(used) + 1, len(used) + 1]))


def _is_square(height: float, width: float) -> bool:
    return bool(abs(np.log(height / width)) < _SQUARE)


def bands_along(lines: Floats, reach: float, size: int) -> NDArray[np.intp]:
    """Where the strip along each line begins and ends."""
    return np.clip(np.round(np.add.outer(lines, (-reach, reach))), 0, size).astype(np.intp).ravel()


def band_sums(values: NDArray[np.generic], bands: NDArray[np.intp], axis: int, ufunc: np.ufunc = np.add) -> Floats:
    """Reduce each stretch from an even edge of `bands` to the next."""
    edges = bands[:-1] if bands[-1] >= values.shape[axis] else bands
    edges = np.minimum(edges, values.shape[axis] - 1)
    lines = values if axis else values.T
    # A strip at a time, since numpy first makes floats of all that it is given.
    parts = [ufunc.reduceat(lines[rows], edges, 1, np.float32)[:, ::2].copy() for rows in strips(lines.shape)]
    reduced: Floats = np.concatenate(parts)
    return reduced if axis else reduced.T
