"""Where in a picture the maze is, among margins, frames and captions."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from solver.model.cells import Mask, ring
from solver.read.picture.prepare.masks import Box, areas_of, labelled

INK = 90  # the wallness from which a pixel is wall: under half, since a thin line can straddle two pixels
HALF_INK, FULL_INK = 127, 255  # the wallness of a pixel that is half wall, and all wall
_MOSTLY, _STRAIGHT = 0.7, 0.85  # shares of the box's edge that are wall
_LEAST_OF_A_SIDE = 0.3  # the same, for each side alone
_SMALLEST_WOBBLY = 60  # pixels a side
_SIDE_PER_WOBBLE = 25  # a wobbly wall wanders a pixel for each so many of the box's shorter side
USUAL_GAPS = (0, 2)  # none, or a way in and a way out
_MOST_GAPS = 12
_MOST_FRAMES = 3
_THICKEST_WALL = 24  # pixels; a thicker one is joined to others, so is no plain bar
_SOLID_BAR, _SOLID_PANEL = 0.97, 0.9  # shares of a box that are ink
_LONG = 0.5  # of the largest part's height or width
_GROWTH_ROUNDS = 4
_LEAST_DETAIL, _LEAST_DETAIL_IF_GAPPY = 0.25, 0.7  # of all the edges, the share within an outer wall
_WINDOW_RIM = 2  # pixels of a frame's blurred inner edge
_PIXELS_PER_SPECK = 2000  # in a window that counts as empty


class Outline(NamedTuple):
    box: Box
    gaps: int | None  # in its outer wall; None if it has none, or not a rectangular one
    cover: float  # the share of the box that is wall


def find_outline(ink: Mask) -> Outline | None:
    """The box around the largest drawing."""
    if not ink.any():
        return None
    labels = labelled(ink, diagonal=True)
    boxes = np.array([(rows.start, cols.start, rows.stop, cols.stop) for rows, cols in ndimage.find_objects(labels)])
    # A solid bar beside a maze, as a screenshot has, is no part of it however large it is.
    sizes = boxes[:, 2:] - boxes[:, :2]
    bars = (areas_of(labels) > _SOLID_BAR * sizes.prod(axis=1)) & (sizes.min(axis=1) > _THICKEST_WALL)
    outline = _outline(ink, labels, boxes, np.arange(len(boxes)), _MOST_FRAMES)
    if bars.any() and not bars.all() and (outline.gaps is None or outline.cover > _SOLID_BAR):
        without_bars = _outline(ink, labels, boxes, np.flatnonzero(~bars), _MOST_FRAMES)
        return without_bars if without_bars.gaps in USUAL_GAPS else outline
    return outline


def _outline(
    ink: Mask, labels: NDArray[np.integer[Any]], boxes: NDArray[np.intp], parts: NDArray[np.intp], frames: int
) -> Outline:
    sizes = boxes[parts, 2:] - boxes[parts, :2]
    largest = parts[sizes.prod(axis=1).argmax()]
    hull = boxes[largest]
    window = _window(labels[_box(hull)] == int(largest) + 1) if frames and len(parts) > 1 else None
    if window is not None:
        window += np.tile(hull[:2], 2)
        enclosed = parts[_enclosed(boxes[parts], window)]
        inner = _outline(ink, labels, boxes, enclosed, frames - 1) if len(enclosed) else None
        if inner and inner.gaps is not None and inner.cover < _SOLID_PANEL:
            return inner
    # Gaps cut the outer wall into parts. These overlap or else are long; a caption's letters do neither.
    long = parts[(sizes > _LONG * (hull[2:] - hull[:2])).any(axis=1)]
    candidates = [_grown(boxes[parts], hull), _grown(boxes[parts], _union(boxes[long])), _union(boxes[parts])]
    outlines = [_measured(ink, _box(candidate)) for candidate in candidates]
    best = min(outlines, key=lambda outline: np.inf if outline.gaps is None else max(outline.gaps, 2))
    share = detail_of(ink[best.box]) / max(detail_of(ink[outlines[-1].box]), 1)
    if best.gaps is not None and share > (_LEAST_DETAIL if best.gaps <= 2 else _LEAST_DETAIL_IF_GAPPY):
        return best
    return outlines[-1]._replace(gaps=None)


def detail_of(ink: Mask) -> int:
    """The length of its edges, to which a solid bar adds little."""
    return int(np.count_nonzero(ink[1:] != ink[:-1]) + np.count_nonzero(ink[:, 1:] != ink[:, :-1]))


def _window(part: Mask) -> NDArray[np.intp] | None:
    """The corners of its largest hole, if that is an empty rectangle, as in a frame or the page round a panel."""
    if part.all():
        return None
    holes = labelled(~part)
    rows, cols = ndimage.find_objects(holes)[areas_of(holes).argmax()]
    inside = part[rows, cols][_WINDOW_RIM:-_WINDOW_RIM, _WINDOW_RIM:-_WINDOW_RIM]
    if not inside.size or np.count_nonzero(inside) > inside.size / _PIXELS_PER_SPECK:
        return None
    return np.array([rows.start, cols.start, rows.stop, cols.stop])


def _enclosed(boxes: NDArray[np.intp], window: NDArray[np.intp]) -> Mask:
    return np.asarray((boxes[:, :2] >= window[:2]).all(axis=1) & (boxes[:, 2:] <= window[2:]).all(axis=1))


def _grown(boxes: NDArray[np.intp], hull: NDArray[np.intp]) -> NDArray[np.intp]:
    for _ in range(_GROWTH_ROUNDS):
        overlapping = (boxes[:, :2] < hull[2:]).all(axis=1) & (boxes[:, 2:] > hull[:2]).all(axis=1)
        hull = _union(boxes[overlapping])
    return hull


def _union(boxes: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _box(corners: NDArray[np.intp]) -> Box:
    top, left, bottom, right = corners.tolist()
    return slice(top, bottom), slice(left, right)


def _measured(ink: Mask, box: Box) -> Outline:
    inside = ink[box]
    straight, shorter = ring(inside).mean() > _STRAIGHT, min(inside.shape)
    depth = 1 if straight or shorter < _SMALLEST_WOBBLY else 1 + shorter // _SIDE_PER_WOBBLE
    each_side_up = inside, inside.T[::-1], inside[::-1, ::-1], inside.T[:, ::-1]
    sides = [turned[:depth].max(axis=0) for turned in each_side_up]
    for side in sides:
        side[[0, -1]] = True  # a corner is often faint, and never a gap
    border = np.concatenate(sides)
    gaps = int(np.count_nonzero(border & ~np.roll(border, 1)))
    walled = border.mean() > _MOSTLY and min(side.mean() for side in sides) > _LEAST_OF_A_SIDE and shorter > 2
    return Outline(box, gaps if walled and gaps <= _MOST_GAPS else None, float(inside.mean()))
