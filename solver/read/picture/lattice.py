"""The grid that a picture was drawn on. A grid is only returned if it accounts for the pixels."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.grid import Mask, Unit
from solver.read.cells import ring
from solver.read.picture.colours import Pixels
from solver.read.picture.outline import INK

Floats = NDArray[np.float64]

_THICK = 0.62  # walls this thick, as a share of the corridor, count as cells
_ON_LATTICE = 0.92  # the share of the edges that must lie on its lines
_SAMPLED_LINES = 1500


class Lattice(NamedTuple):
    open: Mask
    unit: Unit
    ys: Floats  # the edges of the grid's cells, in pixels
    xs: Floats


class _Axis(NamedTuple):
    """What the rows of a picture say about its columns."""

    length: int
    rising: Floats  # how often a wall begins at each position
    falling: Floats
    walls: NDArray[np.intp]  # the lengths of the runs of wall, and of floor, that touch no side
    floors: NDArray[np.intp]
    outer: tuple[float, float]  # the thickness of the outer wall at each side


def find_lattice(wallness: Pixels, walled: bool) -> Lattice | None:
    """`wallness` is cropped to the maze."""
    ink = wallness > INK
    axes = _measure(ink.T), _measure(ink)
    ruled = _ruled(wallness, axes) if walled else None
    if ruled and ruled.unit == "room":
        return ruled
    return ruled or _blocks(wallness, (_measure(wallness.T > 127), _measure(wallness > 127)), walled)


def _measure(ink: Mask) -> _Axis:
    sample = ink[:: 1 + 2 * (len(ink) // _SAMPLED_LINES)]
    length = ink.shape[1]
    rows, places = np.nonzero(sample[:, 1:] != sample[:, :-1])
    places += 1
    begins_wall = sample[rows, places]
    rising, falling = (
        np.bincount(places[kind], minlength=length + 1).astype(float) for kind in (begins_wall, ~begins_wall)
    )
    runs, same_row = np.diff(places), rows[1:] == rows[:-1]
    first, last = _outer_wall(sample), _outer_wall(sample[:, ::-1])
    return _Axis(
        length, rising, falling, runs[same_row & begins_wall[:-1]], runs[same_row & ~begins_wall[:-1]], (first, last)
    )


def _outer_wall(ink: Mask) -> float:
    """Where the first wall of a row usually ends. Rows that run along a wall, or through a gap, go further."""
    past = np.logical_or.accumulate(ink, axis=1) & ~ink
    ends = past.argmax(axis=1)[past.any(axis=1)]
    return float(np.median(ends[ends <= np.percentile(ends, 25) + ink.shape[1] / 50])) if len(ends) else 0.0


def _fitting_counts(places: Floats, weights: Floats, span: float, least_pitch: float, slack: float) -> Iterator[int]:
    """The numbers of equal steps across `span` on whose lines nearly all `places` lie, fewest first."""
    places, weights = places[weights > 0], weights[weights > 0]
    for count in range(1, int(span / least_pitch + 0.01) + 1):
        pitch = span / count
        off = np.abs(places - np.round(places / pitch) * pitch)
        if weights[off <= min(max(slack * pitch, 1.1), 0.3 * pitch)].sum() >= _ON_LATTICE * weights.sum():
            yield count


def _squared(options: list[list[int]], spans: list[float]) -> Iterator[tuple[int, int]]:
    """The counts to try. Few walls can hide a line of the grid, so with few, only square cells are believed."""
    pairs = sorted(((rows, cols) for rows in options[0] for cols in options[1]), key=sum)
    for rows, cols in pairs:
        if _is_square(spans[0] / rows, spans[1] / cols) or min(rows, cols) >= 5:
            yield rows, cols


def _first(counts: Iterator[int], most: int = 5) -> list[int]:
    return [count for count, _ in zip(counts, range(most), strict=False)]


def _ruled(wallness: Pixels, axes: tuple[_Axis, _Axis]) -> Lattice | None:
    """Walls of one thickness on evenly spaced lines."""
    runs = np.concatenate([axis.walls for axis in axes])
    if not len(runs):
        return None
    typical = np.percentile(runs, 30)
    thickness = float(runs[runs <= 1.5 * typical + 1].mean())
    origins, spans, options, edges = [], [], [], []
    for axis in axes:
        origins.append(origin := _outer_line(axis.outer[0], thickness))
        spans.append(span := axis.length - _outer_line(axis.outer[1], thickness) - origin)
        places = np.arange(axis.length + 1) - origin
        inner = (places > thickness + 1) & (places < span - thickness - 1)
        centres = np.concatenate([places + thickness / 2, places - thickness / 2])
        weights = np.concatenate([axis.rising * inner, axis.falling * inner])
        edges.append((centres, weights))
        options.append(
            _first(_fitting_counts(centres, weights**1.5, span, max(1.25 * thickness, thickness + 1.5), 0.2))
        )
    for counts in _squared(options, spans):
        ys, xs = (origins[n] + _lines(spans[n], counts[n], *edges[n]) for n in (0, 1))
        if lattice := _read_ruled(wallness, ys, xs, thickness):
            return lattice
    return None


def _lines(span: float, count: int, places: Floats, weights: Floats) -> Floats:
    """Evenly spaced lines, each nudged to where its walls are, as those of a drawing by hand need."""
    pitch = span / count
    nearest = np.clip(np.round(places / pitch), 0, count).astype(np.intp)
    off = places - nearest * pitch
    weights = weights * (np.abs(off) <= 0.2 * pitch) * (nearest % count > 0)
    pull, mass = (np.bincount(nearest, values, count + 1) for values in (weights * off, weights))
    return np.arange(count + 1) * pitch + pull / np.maximum(mass, 1) * (pitch > 8)


def _outer_line(outer: float, thickness: float) -> float:
    """An outer wall may be thicker than the others, or cut by the edge: its inner side is what is in place."""
    return outer - thickness / 2 if outer else thickness / 2


def _read_ruled(wallness: Pixels, ys: Floats, xs: Floats, thickness: float) -> Lattice | None:
    pitch = min(np.diff(ys).min(), np.diff(xs).min())
    reach = min(thickness / 2 + max(1.0, 0.14 * pitch), (pitch - 1) / 2)  # to each side of a line
    bands = [_bands(lines, reach, size) for lines, size in zip((ys, xs), wallness.shape, strict=True)]
    across = _segments(wallness, *bands)
    down = _segments(wallness.T, *bands[::-1])
    inner = np.concatenate([across[0, 1:-1].ravel(), down[0, 1:-1].ravel()])
    if not len(inner) or inner.max() < 0.3:
        return None
    weight = float(np.median(inner[inner > 0.4 * np.percentile(inner, 99)]))  # of a wall, in pixels
    walls = []
    for mean, least, most in (across / weight, down / weight):
        walls.append(mean > 0.35)
        if (least[walls[-1]] < 0.2).any() or (most[~walls[-1]] > 0.6).any() or (np.abs(mean - 0.33) < 0.06).any():
            return None  # part of a wall, or a faint one
    rooms = _sums(_sums(wallness > 160, bands[0][1:-1], 0), bands[1][1:-1], 1)
    if not _holds_only_letters(wallness, rooms > 1, bands):
        return None
    open = np.zeros((2 * len(ys) - 1, 2 * len(xs) - 1), np.bool_)
    open[1::2, 1::2], open[::2, 1::2], open[1::2, ::2] = True, ~walls[0], ~walls[1].T
    if _is_too_fine(open, ys, xs, step=2):
        return None
    width = weight * 255 / max(np.percentile(wallness[wallness > INK][:200_000], 90), 1)
    edges = [np.add.outer(lines, (-width / 2, width / 2)).ravel() for lines in (ys, xs)]
    if width < _THICK * (pitch - width):
        return Lattice(open, "room", *edges)
    posts = wallness[
        np.ix_(*(np.clip(lines, 0, size - 1).astype(int) for lines, size in zip((ys, xs), wallness.shape, strict=True)))
    ]
    open[::2, ::2] = posts < 128
    return Lattice(open, "cell", *edges) if rooms.max() < 0.3 * (pitch - 2 * reach) ** 2 + 1 else None


def _holds_only_letters(wallness: Pixels, inked: Mask, bands: list[NDArray[np.intp]]) -> bool:
    """A few rooms may have a letter or a dot in them. A stray wall, unlike those, is thin and reaches a side."""
    if np.count_nonzero(inked) > min(4, inked.size / 6):
        return False
    tops, lefts = (edges[1:-1].reshape(-1, 2) for edges in bands)
    insides = [wallness[slice(*tops[row]), slice(*lefts[col])] > 160 for row, col in np.argwhere(inked)]
    return not any(
        ring(inside).any() and inside.mean() < 0.15 and inside.sum() > min(inside.shape) / 2 for inside in insides
    )


def _is_too_fine(open: Mask, ys: Floats, xs: Floats, step: int) -> bool:
    """Whether the grid is a multiple of the true one: nothing changes at most of its lines, which come each `step`."""
    multiples, shares = [], []
    for cells in (open, open.T):
        changes = (cells[1:] != cells[:-1]).any(axis=1)
        if step == 2:  # a line of a room grid shows by a wall on it, or one that ends at it
            changes = ~cells[2:-1:2, 1::2].all(axis=1) | (cells[1:-2:2, ::2] != cells[3::2, ::2]).any(axis=1)
        multiples.append(np.gcd.reduce([*np.flatnonzero(changes) + 1, len(changes) + 1]) > 1)
        shares.append(np.mean(changes) if len(changes) else 1)
    square = _is_square(np.diff(ys).mean(), np.diff(xs).mean())
    return all(multiples) or (min(open.shape) > 20 and bool(max(shares) < 0.5)) if square else bool(min(shares) < 0.85)


def _is_square(height: float, width: float) -> bool:
    return bool(abs(np.log(height / width)) < 0.12)


def _bands(lines: Floats, reach: float, size: int) -> NDArray[np.intp]:
    """Where the strip along each line begins and ends."""
    return np.clip(np.round(np.add.outer(lines, (-reach, reach))), 0, size).astype(np.intp).ravel()


def _sums(values: NDArray[np.generic], bands: NDArray[np.intp], axis: int, ufunc: np.ufunc = np.add) -> Floats:
    """Reduce each stretch from an even edge of `bands` to the next."""
    edges = bands[:-1] if bands[-1] >= values.shape[axis] else bands
    edges = np.minimum(edges, values.shape[axis] - 1)
    reduced: Floats = ufunc.reduceat(values, edges, axis, np.float32)
    return reduced[::2] if axis == 0 else reduced[:, ::2]


def _segments(wallness: Pixels, own: NDArray[np.intp], crossing: NDArray[np.intp]) -> Floats:
    """For each place where a wall could run across, its mean, least and greatest thickness."""
    thickness = _sums(wallness, own, 0) / 255
    stretches = crossing[1:-1]
    lengths = np.maximum(np.diff(stretches)[::2], 1)
    extremes = [_sums(thickness, stretches, 1, ufunc) for ufunc in (np.minimum, np.maximum)]
    return np.stack([_sums(thickness, stretches, 1) / lengths, *extremes])


def _blocks(wallness: Pixels, axes: tuple[_Axis, _Axis], walled: bool) -> Lattice | None:
    """Cells of one size, each all wall or all floor."""
    spans = [float(axis.length) for axis in axes]
    options = [
        _first(_fitting_counts(np.arange(axis.length + 1.0), axis.rising + axis.falling, axis.length, 1, 0.12))
        for axis in axes
    ]
    floors = np.concatenate([axis.floors for axis in axes])
    for counts in [*_squared(options, spans), wallness.shape]:
        size = max(span / count for span, count in zip(spans, counts, strict=True))
        # Any drawing is a grid of its own pixels. The cells of a real one are as wide as its narrow corridors.
        narrow = float(np.mean(floors < 1.5 * size)) if len(floors) else 0.0
        if not (narrow > 0 if size >= 3 else narrow > 0.15 or (max(wallness.shape) <= 40 and not walled)):
            continue
        ys, xs = (np.linspace(0, span, count + 1) for span, count in zip(spans, counts, strict=True))
        if (open := _read_blocks(wallness, ys, xs)) is not None and not _is_too_fine(open, ys, xs, step=1):
            return Lattice(open, "cell", ys, xs)
    return None


def _read_blocks(wallness: Pixels, ys: Floats, xs: Floats) -> Mask | None:
    if (len(ys) - 1, len(xs) - 1) == wallness.shape:
        return None if _is_enlarged(wallness > 127) else _read_pixels(wallness)
    cores = [
        _bands((edges[1:] + edges[:-1]) / 2, max(0.3 * edges[1], 0.5), size)
        for edges, size in zip((ys, xs), wallness.shape, strict=True)
    ]
    areas = np.multiply.outer(*(np.maximum(np.diff(core)[::2], 1) for core in cores))
    share = _sums(_sums(wallness > 127, cores[0], 0), cores[1], 1) / areas
    # Thin lines can run between the cells' cores, so the whole must have as much wall as the cells say.
    redraws = abs((share > 0.5).mean() - wallness.mean() / 255) < 0.2 * (share > 0.5).mean()
    return share < 0.5 if redraws and not (np.abs(share - 0.5) < 0.3).any() else None


def _read_pixels(wallness: Pixels) -> Mask:
    """One pixel a cell. Shrinking a picture fades some walls a lot, but leaves the floor exactly as it was."""
    floor_is_clean = np.count_nonzero(wallness == 0) > 0.95 * np.count_nonzero(wallness < 20)
    return wallness < (20 if floor_is_clean else 128)


def _is_enlarged(ink: Mask) -> bool:
    """Whether a dense picture repeats some of its lines, so that its cells are more than one pixel."""
    if min(ink.shape) <= 20 or not 0.3 < ink.mean() < 0.7:
        return False
    return all(np.mean((lines[1:] == lines[:-1]).all(axis=1)) > 0.05 for lines in (ink, ink.T))
