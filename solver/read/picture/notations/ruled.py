"""Pictures whose walls are lines. A grid is only returned if it accounts for the pixels."""

import numpy as np
from numpy.typing import NDArray

from solver.model.cells import Mask, ring
from solver.model.geometry import CELLS, ROOMS
from solver.model.picture_source import Floats
from solver.read.picture.lattice import (
    THICK_WALL,
    Lattice,
    band_sums,
    bands_along,
    first_fits,
    is_too_fine,
    measure,
    squared,
)
from solver.read.picture.prepare.markers import Pixels
from solver.read.picture.prepare.outline import FULL_INK, HALF_INK, INK

# Fitting the lines:
_CROSSING_RUN = 30  # the percentile of the runs of wall that is typical of those across one; longer ones run along it
_THICKEST_CROSSING = 1.5  # times the typical one
_LONG_EDGE_POWER = 1.5  # so that a long edge outweighs several short ones
_LEAST_PITCH = 1.25  # in wall thicknesses
_LEAST_CORRIDOR = 1.5  # pixels
_SLACK = 0.2  # of the pitch: how far a wall may be off its line
_TOO_FINE_TO_NUDGE = 8  # a pitch, in pixels
# Weighing the walls:
_BAND_MARGIN = 0.14  # of the pitch: how far beside a wall its ink is looked for
_FAINTEST_WALL = 0.3  # pixels of full ink
_HEAVY_WALL = 99  # a percentile of the places where one could be
_LIGHTEST_TYPICAL = 0.4  # of a heavy wall
_WALL_CORE = 90  # the percentile of the ink that is the wallness in the middle of a wall
_SAMPLED_PIXELS = 200_000
# Shares of a typical wall's weight:
_WALLED = 0.35  # from which a place has a wall
_BREAK, _STUB = 0.2, 0.6  # no part of a wall is lighter than the one, and no part of a doorway heavier than the other
_DOUBTFUL, _DOUBT_SPREAD = 0.33, 0.06  # too near the divide to be either
# What rooms may hold:
_PLAIN_INK = 160  # wallness, past the blur of the walls around
_MOST_LETTERS, _ROOMS_PER_LETTER = 4, 6
_STRAY_WALL_COVER = 0.15  # of a room; a letter covers more
_FILLED_CELL = 0.3  # the share of ink from which a room between thick walls may be a wall itself


def find_ruled(wallness: Pixels) -> Lattice | None:
    """Walls of one thickness on evenly spaced lines."""
    ink = wallness > INK
    axes = measure(ink.T), measure(ink)
    runs = np.concatenate([axis.walls for axis in axes])
    if not len(runs):
        return None
    typical = np.percentile(runs, _CROSSING_RUN)
    thickness = float(runs[runs <= _THICKEST_CROSSING * typical + 1].mean())
    least_pitch = max(_LEAST_PITCH * thickness, thickness + _LEAST_CORRIDOR)
    origins, spans, options, edges = [], [], [], []
    for axis in axes:
        origins.append(origin := _outer_line(axis.outer[0], thickness))
        spans.append(span := axis.length - _outer_line(axis.outer[1], thickness) - origin)
        places = np.arange(axis.length + 1) - origin
        inner = (places > thickness + 1) & (places < span - thickness - 1)
        centres = np.concatenate([places + thickness / 2, places - thickness / 2])
        weights = np.concatenate([axis.rising * inner, axis.falling * inner])
        edges.append((centres, weights))
        options.append(first_fits(centres, weights**_LONG_EDGE_POWER, span, least_pitch, _SLACK))
    for counts in squared(options, spans):
        ys, xs = (origins[n] + _lines(spans[n], counts[n], *edges[n]) for n in (0, 1))
        if lattice := _read_ruled(wallness, ys, xs, thickness):
            return lattice
    return None


def _lines(span: float, count: int, places: Floats, weights: Floats) -> Floats:
    """Evenly spaced lines, each nudged to where its walls are, as those of a drawing by hand need."""
    pitch = span / count
    nearest = np.clip(np.round(places / pitch), 0, count).astype(np.intp)
    off = places - nearest * pitch
    on_a_line, inner = np.abs(off) <= _SLACK * pitch, nearest % count > 0
    weights = weights * on_a_line * inner
    pull, mass = (np.bincount(nearest, values, count + 1) for values in (weights * off, weights))
    nudges = pull / np.maximum(mass, 1) * (pitch > _TOO_FINE_TO_NUDGE)
    return np.arange(count + 1) * pitch + nudges


def _outer_line(outer: float, thickness: float) -> float:
    """An outer wall may be thicker than the others, or cut by the edge: its inner side is what is in place."""
    return outer - thickness / 2 if outer else thickness / 2


def _read_ruled(wallness: Pixels, ys: Floats, xs: Floats, thickness: float) -> Lattice | None:
    pitch = min(np.diff(ys).min(), np.diff(xs).min())
    reach = min(thickness / 2 + max(1.0, _BAND_MARGIN * pitch), (pitch - 1) / 2)  # to each side of a line
    bands = [bands_along(lines, reach, size) for lines, size in zip((ys, xs), wallness.shape, strict=True)]
    across = _segments(wallness, *bands)
    down = _segments(wallness.T, *bands[::-1])
    inner = np.concatenate([across[0, 1:-1].ravel(), down[0, 1:-1].ravel()])
    if not len(inner) or inner.max() < _FAINTEST_WALL:
        return None
    lightest = _LIGHTEST_TYPICAL * np.percentile(inner, _HEAVY_WALL)
    weight = float(np.median(inner[inner > lightest]))  # of a wall, in pixels
    walls_across, walls_down = _walls_among(across / weight), _walls_among(down / weight)
    if walls_across is None or walls_down is None:
        return None
    room_ink = band_sums(band_sums(wallness > _PLAIN_INK, bands[0][1:-1], 0), bands[1][1:-1], 1)
    inked = room_ink > 1
    if not _holds_only_letters(wallness, inked, bands):
        return None
    open = np.zeros((2 * len(ys) - 1, 2 * len(xs) - 1), np.bool_)
    open[1::2, 1::2], open[::2, 1::2], open[1::2, ::2] = True, ~walls_across, ~walls_down.T
    if is_too_fine(open, ys, xs, step=2):
        return None
    core_wallness = np.percentile(wallness[wallness > INK][:_SAMPLED_PIXELS], _WALL_CORE)
    width = weight * FULL_INK / max(core_wallness, 1)
    edges = [np.add.outer(lines, (-width / 2, width / 2)).ravel() for lines in (ys, xs)]
    if width < THICK_WALL * (pitch - width):
        return Lattice(open, ROOMS, edges[0], edges[1], lettered=bool(inked.any()))
    posts = (np.clip(lines, 0, size - 1).astype(int) for lines, size in zip((ys, xs), wallness.shape, strict=True))
    open[::2, ::2] = wallness[np.ix_(*posts)] <= HALF_INK
    room_area = (pitch - 2 * reach) ** 2
    return Lattice(open, CELLS, edges[0], edges[1]) if room_ink.max() < _FILLED_CELL * room_area + 1 else None


def _walls_among(segments: Floats) -> Mask | None:
    """Which segments, weighed against a typical wall, are walls. None if any is part of one, or a faint one."""
    mean, least, most = segments
    walls: Mask = mean > _WALLED
    partial = (least[walls] < _BREAK).any() or (most[~walls] > _STUB).any()
    faint = (np.abs(mean - _DOUBTFUL) < _DOUBT_SPREAD).any()
    return None if partial or faint else walls


def _holds_only_letters(wallness: Pixels, inked: Mask, bands: list[NDArray[np.intp]]) -> bool:
    """A few rooms may have a letter or a dot in them."""
    if np.count_nonzero(inked) > min(_MOST_LETTERS, inked.size / _ROOMS_PER_LETTER):
        return False
    tops, lefts = (edges[1:-1].reshape(-1, 2) for edges in bands)
    insides = [wallness[slice(*tops[row]), slice(*lefts[col])] > _PLAIN_INK for row, col in np.argwhere(inked)]
    return not any(map(_is_stray_wall, insides))


def _is_stray_wall(inside: Mask) -> bool:
    """Unlike a letter or a dot, it is thin and reaches a side of the room."""
    thin, long = inside.mean() < _STRAY_WALL_COVER, inside.sum() > min(inside.shape) / 2
    return bool(ring(inside).any() and thin and long)


def _segments(wallness: Pixels, own: NDArray[np.intp], crossing: NDArray[np.intp]) -> Floats:
    """For each place where a wall could run across, its mean, least and greatest thickness."""
    thickness = band_sums(wallness, own, 0) / FULL_INK
    stretches = crossing[1:-1]
    lengths = np.maximum(np.diff(stretches)[::2], 1)
    extremes = [band_sums(thickness, stretches, 1, ufunc) for ufunc in (np.minimum, np.maximum)]
    return np.stack([band_sums(thickness, stretches, 1) / lengths, *extremes])
