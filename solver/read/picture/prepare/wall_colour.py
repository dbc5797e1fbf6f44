"""Which of a picture's two colours is the wall."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from solver.read.picture.prepare.markers import Blob, Pixels
from solver.read.picture.prepare.masks import Box, largest_two_share
from solver.read.picture.prepare.outline import HALF_INK, INK, USUAL_GAPS, find_outline

_THIN, _TOO_THICK = 0.36, 0.72  # shares of a maze that its walls cover
_IN_ONE_PIECE = 0.85  # of the floor; walls, taken for floor, are in many pieces
_SMALLEST_DOT = 110  # pixels in its box
_ROUND = 0.86  # a dot fills less of its box
_PLAIN_WALL = 150  # wallness
# Scores:
_DARK = 1.0  # as walls usually are
_WALLED, _ODDLY_GAPPED = 2.0, 0.5  # for an outer wall with the usual gaps, and with others
_INNERMOST = 2.0
_THIN_WALLS, _THICK_WALLS = 3.0, -3.0
_BROKEN_FLOOR = -3.0
_MARKER_IN_A_WALL = -4.0
_SURE, _CLOSE = 5.0, 1.0  # a score that needs no rival, and a lead that is only a guess


class Drawing(NamedTuple):
    """A picture, if one of its colours is the wall."""

    wallness: Pixels
    box: Box
    gaps: int | None  # in the outer wall round the box; None if there is no such wall
    dark_walls: bool


def drawing_of(wallness: Pixels, page: Box, dark_walls: bool) -> Drawing:
    outline = find_outline(wallness > INK)
    if outline is None or outline.gaps is None:
        return Drawing(wallness, page, None, dark_walls)
    return Drawing(wallness, outline.box, outline.gaps, dark_walls)


def likelier(drawing: Callable[[bool], Drawing], markers: Sequence[Blob]) -> tuple[Drawing, bool]:
    """The better of dark walls and light ones, and whether it was a close call."""
    dark = drawing(True)
    dark_score = _score(dark, markers)
    if dark_score >= _SURE:
        return dark, False
    light = drawing(False)
    light_score = _score(light, markers)
    # The innermost outline is the wall, and what lies round it is margin. Markers leave no need for gaps.
    if _is_inside(light.box, dark.box) and light_score >= _WALLED and not (markers and light.gaps):
        light_score += _INNERMOST
    if _is_inside(dark.box, light.box) and dark_score >= _WALLED:
        dark_score += _INNERMOST
    lead = dark_score + _DARK - light_score
    return dark if lead >= 0 else light, abs(lead) <= _CLOSE and not markers


def _score(drawing: Drawing, markers: Sequence[Blob]) -> float:
    ink = drawing.wallness[drawing.box] > HALF_INK
    cover = float(ink.mean())
    score = _THIN_WALLS * (cover < _THIN) + _THICK_WALLS * (cover > _TOO_THICK)
    if drawing.gaps is not None:
        score += _WALLED if drawing.gaps in USUAL_GAPS else _ODDLY_GAPPED
    floor = np.logical_not(ink, out=ink)
    if largest_two_share(floor) < _IN_ONE_PIECE:
        score += _BROKEN_FLOOR
    if any(_is_walled_in(drawing.wallness, marker) for marker in markers):
        score += _MARKER_IN_A_WALL
    return score


def _is_walled_in(wallness: Pixels, marker: Blob) -> bool:
    """A dot has floor in the corners of its box."""
    corners = np.s_[:: max(len(marker.mask) - 1, 1), :: max(marker.mask.shape[1] - 1, 1)]
    is_dot = marker.mask.size > _SMALLEST_DOT and not marker.mask[corners].any() and marker.mask.mean() < _ROUND
    return bool(is_dot and wallness[marker.box][~marker.mask].min() > _PLAIN_WALL)


def _is_inside(inner: Box, outer: Box) -> bool:
    return inner != outer and all(a.start >= b.start and a.stop <= b.stop for a, b in zip(inner, outer, strict=True))
