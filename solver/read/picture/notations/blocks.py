"""Pictures made of whole cells. A grid is only returned if it accounts for the pixels."""

import numpy as np
from numpy.typing import NDArray

from solver.model.cells import Mask
from solver.model.geometry import CELLS
from solver.model.picture_source import Floats
from solver.read.picture.lattice import (
    Lattice,
    band_sums,
    bands_along,
    first_fits,
    is_too_fine,
    measure,
    squared,
)
from solver.read.picture.prepare.markers import Pixels
from solver.read.picture.prepare.outline import FULL_INK, HALF_INK, detail_of

_ICON = 40  # pixels a side
_LEAST_DETAIL = 0.1  # edges for each pixel, if each is a cell; a chart or a page of text has far fewer
_SLACK = 0.12  # of a cell: how far an edge may be off its line
_NARROW = 1.5  # cells; a shorter run of floor is a corridor of one
_CLEAR_CELL = 3  # pixels; smaller cells fit by chance, so need many narrow corridors
_MANY_NARROW = 0.15  # of the runs of floor
_CORE_REACH = 0.3  # of a cell: how far from its middle it is sampled
_LEAST_REACH = 0.5  # pixels
_CLEAR_MAJORITY = 0.3  # how far from half the share of wall in each core must be
_REDRAW_ERROR = 0.2  # of the wall that the cells account for
_FAINTEST_WALL = 20  # wallness
_CLEAN_FLOOR = 0.95  # of the pixels that are fainter, the share with no wallness at all
_TOO_FEW_LINES = 20  # up to so many, some repeat by chance
_LEAST_DENSE, _MOST_DENSE = 0.3, 0.7  # shares of a dense picture that are wall
_REPEATED = 0.05  # of the lines of an enlarged one


def find_blocks(wallness: Pixels, walled: bool) -> Lattice | None:
    """Cells of one size, each all wall or all floor."""
    ink = wallness > HALF_INK
    axes = measure(ink.T), measure(ink)
    spans = [float(axis.length) for axis in axes]
    options = [
        first_fits(np.arange(axis.length + 1.0), axis.rising + axis.falling, axis.length, 1, _SLACK) for axis in axes
    ]
    floors = np.concatenate([axis.floors for axis in axes])
    is_open_icon = max(wallness.shape) <= _ICON and not walled
    for counts in [*squared(options, spans), wallness.shape]:
        size = max(span / count for span, count in zip(spans, counts, strict=True))
        if not (_fits_corridors(size, floors) or (size < _CLEAR_CELL and is_open_icon)):
            continue
        if size < 2 and _is_sparse(ink):
            continue
        ys, xs = (np.linspace(0, span, count + 1) for span, count in zip(spans, counts, strict=True))
        if (open := _read_blocks(wallness, ys, xs)) is not None and not is_too_fine(open, ys, xs, step=1):
            return Lattice(open, CELLS, ys, xs)
    return None


def _fits_corridors(size: float, floors: NDArray[np.intp]) -> bool:
    """Any drawing is a grid of its own pixels. The cells of a real one are as wide as its narrow corridors."""
    narrow = float(np.mean(floors < _NARROW * size)) if len(floors) else 0.0
    return narrow > (0 if size >= _CLEAR_CELL else _MANY_NARROW)


def _read_blocks(wallness: Pixels, ys: Floats, xs: Floats) -> Mask | None:
    if (len(ys) - 1, len(xs) - 1) == wallness.shape:
        return None if _is_enlarged(wallness > HALF_INK) else _read_pixels(wallness)
    cores = [
        bands_along((edges[1:] + edges[:-1]) / 2, max(_CORE_REACH * edges[1], _LEAST_REACH), size)
        for edges, size in zip((ys, xs), wallness.shape, strict=True)
    ]
    areas = np.multiply.outer(*(np.maximum(np.diff(core)[::2], 1) for core in cores))
    share = band_sums(band_sums(wallness > HALF_INK, cores[0], 0), cores[1], 1) / areas
    # Thin lines can run between the cells' cores, so the whole must have as much wall as the cells say.
    cover = (share > 0.5).mean()
    redraws = abs(cover - wallness.mean() / FULL_INK) < _REDRAW_ERROR * cover
    mixed = np.abs(share - 0.5) < _CLEAR_MAJORITY
    return share < 0.5 if redraws and not mixed.any() else None


def _read_pixels(wallness: Pixels) -> Mask:
    """One pixel a cell. Shrinking a picture fades some walls a lot, but leaves the floor exactly as it was."""
    faint = wallness < _FAINTEST_WALL
    floor_is_clean = np.count_nonzero(wallness == 0) > _CLEAN_FLOOR * np.count_nonzero(faint)
    return faint if floor_is_clean else wallness <= HALF_INK


def _is_sparse(ink: Mask) -> bool:
    return max(ink.shape) > _ICON and detail_of(ink) < _LEAST_DETAIL * ink.size


def _is_enlarged(ink: Mask) -> bool:
    """Whether a dense picture repeats some of its lines, so that its cells are more than one pixel."""
    if min(ink.shape) <= _TOO_FEW_LINES or not _LEAST_DENSE < ink.mean() < _MOST_DENSE:
        return False
    return all(np.mean((lines[1:] == lines[:-1]).all(axis=1)) > _REPEATED for lines in (ink, ink.T))
