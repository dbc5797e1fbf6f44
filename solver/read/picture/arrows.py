"""Which way an arrow points, so that a route runs the way that it was meant."""

import numpy as np
from numpy.typing import NDArray

from solver.model.picture_source import Floats

Shape = NDArray[np.intp]  # its pixels

_ANGLES = 16  # over half a turn
_BLUR = 0.1  # so that no width is nought
_BANDS = 12  # in which its width is measured, from one end to the other
_THINNEST_BAND = 1.5  # pixels
_PAST_THE_END = 0.01  # pixels, so that the last one falls within the last band
_BESIDE_BARBS = 2  # the bands to each side of the widest that show its taper
_SHORTEST = 5  # pixels
_MOST_LOPSIDED = 0.13  # how far the bands' middles may stray from its axis, in widths
_THINNEST = 0.15  # its head, over its length
_LEAST_TAPER = 0.12
_SHARPEST_TIP = 0.45  # the width of the last band, over that of the widest
_SAME_WAY = 0.5  # the cosine within which an arrow points at a gap
_SAMPLE = 3000


def heading_of(shape: Shape) -> Floats | None:
    """A unit vector, if it is the same on both sides of an axis and narrows to a point at one end."""
    if np.ptp(shape, axis=0).max() < _SHORTEST:
        return None
    pixels = shape[:: 1 + len(shape) // _SAMPLE] - shape.mean(axis=0)
    axes = [np.array([np.sin(angle), np.cos(angle)]) for angle in np.arange(_ANGLES) * np.pi / _ANGLES]
    profiles = [_profile(pixels, axis) for axis in axes]
    best = min(range(_ANGLES), key=lambda index: profiles[index][1])
    widths, lopsided = profiles[best]
    taper = _taper(widths)
    tip = widths[-1 if taper > 0 else 0] / widths.max()
    if widths.max() < _THINNEST * np.ptp(pixels @ axes[best]):
        return None
    if lopsided > _MOST_LOPSIDED or abs(taper) < _LEAST_TAPER or tip > _SHARPEST_TIP:
        return None
    heading: Floats = np.sign(taper) * axes[best]
    return heading


def _taper(widths: Floats) -> float:
    """A head is widest at its barbs, from where it falls away slowly to the tip and at once to the shaft."""
    padded, barbs = np.pad(widths, _BESIDE_BARBS), int(widths.argmax()) + _BESIDE_BARBS
    behind, ahead = padded[barbs - _BESIDE_BARBS : barbs], padded[barbs + 1 : barbs + 1 + _BESIDE_BARBS]
    return float((ahead.mean() - behind.mean()) / widths.max())


def _profile(pixels: Floats, axis: Floats) -> tuple[Floats, float]:
    """Its widths along an axis, and how lopsided it is about it."""
    along, across = pixels @ axis, pixels @ (-axis[1], axis[0])
    count = int(min(_BANDS, np.ptp(along) / _THINNEST_BAND + 1))
    bands = ((along - along.min()) * count / (np.ptp(along) + _PAST_THE_END)).astype(int)
    low, high = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(low, bands, across)
    np.maximum.at(high, bands, across)
    filled = np.isfinite(low)
    widths = (high - low + _BLUR)[filled]
    middles = (high[filled] + low[filled]) / 2
    return widths, float(np.abs(middles).mean() / widths.max())


def entering(shape: Shape, inward: Floats) -> int:
    """1 if it is an arrow that points in, -1 if one that points out, and otherwise 0."""
    if (heading := heading_of(shape)) is None:
        return 0
    cosine = float(heading @ inward) / (float(np.linalg.norm(inward)) or 1)
    return int(np.sign(cosine)) if abs(cosine) > _SAME_WAY else 0
