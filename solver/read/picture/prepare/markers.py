"""Coloured markers: green or blue for the start, red for the goal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from solver.model.cells import Mask, bounds
from solver.read.picture.places import OPPONENTS, Colour, colour_names
from solver.read.picture.prepare.masks import Box, labelled, strips, within

Pixels = NDArray[np.uint8]

VIVID = 45  # the spread between a pixel's channels from which it has a colour
HIDING = 2.5  # the width, in rooms, from which a marker may have walls under it
_SAMPLED_ROWS, _SAMPLED_PIXELS = 200, 10_000
_TINT = 85  # the percentile of the pixels' chroma that is the wall's or the floor's own
_TINT_NOISE = 30  # the chroma that noise adds to it
_STRONGEST_TINT = VIVID + 15  # from which the drawing itself is in colour
# Hues, in levels of a channel:
_GREEN_OVER_BLUE, _GREEN_MARGIN = 15, 10
_BLUE_MARGIN = 30
_RED_PURITY = 3  # how heavily a lean to orange or purple counts against red
# Patches:
_MOST_BLOBS = 8
_LARGEST_TO_LEAST = 3  # in area; smaller patches are specks
_MOST_ELONGATED = 6  # length over width
_SMALL = 1 / 8  # of the picture's longer side
_LEAST_FILL, _LEAST_FILL_IF_SMALL = 0.5, 0.2  # of its box; a small one may be an arrow or a letter
_FRINGE = 0.1  # of the area of the marker that it touches


class Blob(NamedTuple):
    box: Box
    mask: Mask  # within the box
    colour: NDArray[np.float64]

    @property
    def centre(self) -> tuple[int, int]:
        """The pixel of it that is nearest to its middle."""
        pixels = np.argwhere(self.mask)
        row, col = pixels[np.abs(pixels - pixels.mean(axis=0)).sum(axis=1).argmin()]
        return int(row + self.box[0].start), int(col + self.box[1].start)


class Markers(NamedTuple):
    starts: list[Blob]
    goals: list[Blob]


def chroma_of(rgb: Pixels) -> Pixels:
    red, green, blue = rgb[..., 0], rgb[..., 1], rgb[..., 2]
    chroma: Pixels = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return chroma


def find_vivid(image: Image.Image) -> Mask:
    """The pixels with more colour than a tinted wall or floor, and its noise, would have."""
    vivid = np.zeros(image.size[::-1], np.bool_)
    if image.mode == "L":
        return vivid
    sample = image.resize((image.width, min(image.height, _SAMPLED_ROWS)), Image.Resampling.NEAREST)
    tint = int(np.percentile(chroma_of(np.asarray(sample.convert("RGB"))), _TINT))
    threshold = max(VIVID, tint + _TINT_NOISE) if tint < _STRONGEST_TINT else VIVID
    for rows in strips(vivid.shape):
        chroma = chroma_of(rgb_in(image, (rows, slice(0, image.width))))
        vivid[rows] = chroma > threshold
    return vivid


def rgb_in(image: Image.Image, box: Box) -> Pixels:
    rows, cols = box
    corners = (cols.start, rows.start, min(cols.stop, image.width), min(rows.stop, image.height))
    return np.asarray(image.crop(corners).convert("RGB"))


def _colours_under(image: Image.Image, mask: Mask) -> Pixels:
    return np.concatenate([rgb_in(image, (rows, slice(0, image.width)))[mask[rows]] for rows in strips(mask.shape)])


def find_markers(image: Image.Image, vivid: Mask) -> Markers:
    if not vivid.any():
        return Markers([], [])
    hues = _marker_hues(_colours_under(image, vivid))
    found = [_blobs(image, _among(vivid, hue)) for hue in hues]
    every = [blob for blobs in found for blob in blobs]
    greens, blues, reds = ([blob for blob in blobs if not _is_a_fringe(blob, every)] for blobs in found)
    if greens and blues and not reds:
        return Markers(blues, greens)
    return Markers(greens or blues, reds)


def _is_a_fringe(blob: Blob, others: list[Blob]) -> bool:
    """Where a marker blends with a coloured floor, its edge takes a third hue."""
    return any(
        blob.mask.sum() < _FRINGE * other.mask.sum()
        and all(
            own.start <= side.stop and own.stop >= side.start for own, side in zip(blob.box, other.box, strict=True)
        )
        for other in others
    )


def _marker_hues(colours: Pixels) -> tuple[Mask, Mask, Mask]:
    """Which are green, which blue and which red."""
    red, green, blue = colours.T.astype(np.int16)
    clear_of_yellow = 2 * (green - red) > np.maximum(blue - red, green - blue) + _GREEN_MARGIN
    clear_of_purple = 2 * (blue - red) > blue - green + _BLUE_MARGIN
    return (
        clear_of_yellow & (green - blue > _GREEN_OVER_BLUE),
        clear_of_purple & (blue > green) & (blue - red > VIVID),
        2 * (red - np.maximum(green, blue)) > _RED_PURITY * np.abs(green - blue) + VIVID,
    )


def find_coloured(image: Image.Image, vivid: Mask, colour: Colour) -> list[Blob]:
    return _blobs(image, _among(vivid, colour_names(_colours_under(image, vivid) @ OPPONENTS) == colour.name))


def _among(mask: Mask, chosen: Mask) -> Mask:
    part = np.zeros(mask.shape, np.bool_)
    part[mask] = chosen
    return part


def _blobs(image: Image.Image, mask: Mask, again: bool = True) -> list[Blob]:
    """The compact patches of one hue, largest first. If it is the hue of the walls, those of another shade."""
    if not mask.any():
        return []
    whole = bounds(mask)
    labels = labelled(mask[whole], diagonal=True)
    areas = np.bincount(labels[mask[whole]])
    chosen = np.flatnonzero(areas > areas.max() / _LARGEST_TO_LEAST)
    boxes = ndimage.find_objects(labels, int(chosen.max())) if len(chosen) <= _MOST_BLOBS else []
    blobs = []
    for label in sorted(chosen.tolist(), key=lambda label: -areas[label]) if boxes else ():
        box, patch = within(whole, boxes[label - 1]), labels[boxes[label - 1]] == label
        blobs.append(Blob(box, patch, _core_colour(rgb_in(image, box)[patch])))
    if blobs and all(_is_compact(blob, mask.shape) for blob in blobs):
        return blobs
    if not again:
        return []
    colours = _colours_under(image, mask)
    ground = np.median(colours[:: 1 + len(colours) // _SAMPLED_PIXELS], axis=0)
    return _blobs(image, _among(mask, chroma_of(colours) > ground.max() - ground.min() + VIVID), again=False)


def _core_colour(pixels: Pixels) -> NDArray[np.float64]:
    chroma = chroma_of(pixels)
    colour: NDArray[np.float64] = np.median(pixels[chroma >= np.median(chroma)], axis=0)
    return colour


def _is_compact(blob: Blob, shape: tuple[int, ...]) -> bool:
    """A dot, a room, an arrow or a letter; not a wall, or a route that somebody drew."""
    long, short = max(blob.mask.shape), min(blob.mask.shape)
    least_fill = _LEAST_FILL_IF_SMALL if long <= _SMALL * max(shape) else _LEAST_FILL
    return long <= max(shape) / 2 and long <= _MOST_ELONGATED * short and bool(blob.mask.mean() > least_fill)
