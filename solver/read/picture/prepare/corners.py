"""The four corners of a shape that is a rectangle seen at an angle."""

import numpy as np
from scipy.spatial import ConvexHull, QhullError

from solver.model.cells import Mask
from solver.model.picture_source import Floats
from solver.read.picture.prepare.masks import Box

_ON_A_SIDE = 0.02  # how far the boundary may stray from a side, as a share of the shape's size
_LEAST_ON_SIDES = 0.75
_LEAST_SINE = 0.3  # of a corner
_HULL_POINTS = 80
_FEWEST_ON_A_SIDE = 3  # points, since any two are in line
_CLEAR_OF_CORNERS = 0.45  # of a side, from its middle
_TRIMS = (4, 2, 1, 0.5)  # each fit of a side keeps the points within this many such strays of the last


def boundary_of(mask: Mask) -> Floats:
    """The outer ends of its rows and columns."""
    ends = []
    for lines, order in ((mask, 1), (mask.T, -1)):
        filled = np.flatnonzero(lines.any(axis=1))
        for places in (lines.argmax(axis=1), lines.shape[1] - lines[:, ::-1].argmax(axis=1)):
            ends.append(np.column_stack([filled + 0.5, places[filled]])[:, ::order])
    return np.concatenate(ends)


def corners_round(box: Box) -> Floats:
    """Clockwise from the top left."""
    rows, cols = box
    return np.array(
        [(rows.start, cols.start), (rows.start, cols.stop), (rows.stop, cols.stop), (rows.stop, cols.start)], float
    )


def corners_of(mask: Mask) -> Floats | None:
    """Clockwise from the top left. None if four straight sides do not account for its boundary."""
    boundary = boundary_of(mask)
    try:
        corners = _largest_quadrangle(boundary[ConvexHull(boundary).vertices])
        diagonal = float(np.linalg.norm(corners[2] - corners[0]))
        stray = _ON_A_SIDE * diagonal / 2**0.5 + 1
        sides = np.array([_side(boundary, corners[n - 1], corners[n], stray) for n in range(4)])
        meetings = np.array([np.cross(sides[n], sides[(n + 1) % 4]) for n in range(4)])
    except (QhullError, ValueError):  # a shape with no area, or a side with no points
        return None
    normals, offsets, sines = sides[:, :2], sides[:, 2], meetings[:, 2]
    off = np.abs(boundary @ normals.T + offsets).min(axis=1)
    if np.mean(off < stray) < _LEAST_ON_SIDES or np.abs(sines).min() < _LEAST_SINE:
        return None
    return _clockwise(meetings[:, :2] / meetings[:, 2:])


def _largest_quadrangle(hull: Floats) -> Floats:
    """Of each diagonal, with the points that are farthest from it on either side."""
    hull = hull[:: 1 + len(hull) // _HULL_POINTS]
    spans = hull[None] - hull[:, None]
    diagonals, to_points = spans[:, :, None], spans[:, None, :]
    areas = diagonals[..., 0] * to_points[..., 1] - diagonals[..., 1] * to_points[..., 0]  # signed by the side
    first, third = np.unravel_index(np.ptp(areas, axis=2).argmax(), areas.shape[:2])
    return hull[[first, areas[first, third].argmin(), third, areas[first, third].argmax()]]


def _side(boundary: Floats, one: Floats, other: Floats, stray: float) -> Floats:
    """The line (a, b, c), with a·row + b·col + c = 0, that the boundary follows from near one corner to the other."""
    length = np.linalg.norm(other - one)
    if length < _TRIMS[0] * stray:
        raise ValueError
    middle, along = (one + other) / 2, (other - one) / length
    beside = boundary[np.abs((boundary - middle) @ along) < _CLEAR_OF_CORNERS * length]
    across = np.array([-along[1], along[0]])
    for trim in _TRIMS:
        near = beside[np.abs((beside - middle) @ across) < trim * stray]
        if len(near) < _FEWEST_ON_A_SIDE:
            raise ValueError
        middle = near.mean(axis=0)
        _, directions = np.linalg.eigh(np.cov(near.T))
        across = directions[:, 0]  # that of least spread
    return np.append(across, -across @ middle)


def _clockwise(corners: Floats) -> Floats:
    rows, cols = (corners - corners.mean(axis=0)).T
    ordered = corners[np.argsort(np.arctan2(rows, cols))]
    sides = np.roll(ordered, -1, axis=0) - ordered
    rightward = sides[:, 1] / np.linalg.norm(sides, axis=1)
    top = int(rightward.argmax())
    return np.roll(ordered, -top, axis=0)
