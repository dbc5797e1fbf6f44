"""Boards of square tiles, as games and path-finding demos draw them. The seams between tiles are no walls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from solver.model.cells import Mask
from solver.model.picture_source import Floats
from solver.read.picture.prepare.load import Picture
from solver.read.picture.prepare.masks import Box, pieces_of
from solver.read.picture.prepare.tones import two_tones
from solver.read.picture.prepare.view import View

_EDGE, _SAME_SHADE = 10, 25  # differences in shade
_SMALLEST, _FEWEST_TILES, _FEWEST_LINES = 5, 12, 3
_SOLID = 0.85  # of its box
_SAME_SIZE = 0.12
_ON_THE_LATTICE = 0.9  # of the tiles
_OFF_THE_LINE, _WIDEST_SEAM = 0.12, 0.45  # of the pitch
_LEAST_TILED = 0.2  # of the cells: the others have run together, as black ones do with black seams
_ODD_SEAMS = 0.02
_CORE, _SAMPLES, _DRAWN_ON = 0.4, 7, 0.08  # a tile is sampled this far from its middle, and is odd past this share


class Board(NamedTuple):
    picture: Picture  # with each tile spread over its seams
    box: Box
    odd: list[Box]  # the tiles that are in neither of its two colours, or have a drawing on them

    def with_markers(self) -> Picture:
        """In grey, but for its two odd tiles, which take the usual colours of a start and a goal."""
        image = self.picture.image.convert("L").convert("RGB")
        for (rows, cols), colour in zip(self.odd, ("green", "red"), strict=True):
            image.paste(colour, (cols.start, rows.start, cols.stop, rows.stop))
        return self.picture._replace(image=image)


class _Lines(NamedTuple):
    """The rows of tiles, or the columns."""

    middles: Floats
    pitch: float
    side: float

    def span(self, index: int, zoom: float) -> slice:
        return slice(*(max(round((self.middles[index] + half * self.pitch) * zoom), 0) for half in (-0.5, 0.5)))


def board_in(picture: Picture, view: View) -> Board | None:
    middles, side = _tiles(view.grey)
    if len(middles) < _FEWEST_TILES:
        return None
    rows, cols = (_lines(places, side) for places in middles.T)
    if rows is None or cols is None or len(middles) < _LEAST_TILED * len(rows.middles) * len(cols.middles):
        return None
    if _has_walls_on_seams(view.grey, rows, cols) or _has_walls_on_seams(view.grey.T, cols, rows):
        return None
    zoom = view.scale / picture.scale
    (down, ys), (across, xs) = map(_spread, (rows, cols), (zoom, zoom), picture.image.size[::-1])
    board = Image.new(picture.image.mode, picture.image.size, "grey")
    board.paste(Image.fromarray(np.asarray(picture.image)[np.ix_(ys, xs)]), (across.start, down.start))
    return Board(picture._replace(image=board), (down, across), _odd_tiles(view, rows, cols, zoom))


def _tiles(grey: NDArray[np.uint8]) -> tuple[Floats, float]:
    """The middles and the side of the flat squares, of whichever size covers most."""
    shades = grey.astype(np.int16)
    flat: Mask = np.ones(grey.shape, np.bool_)
    for own, steps in ((flat, shades), (flat.T, shades.T)):
        own[1:-1] &= np.abs(steps[2:] - steps[:-2]) < _EDGE
    pieces = pieces_of(flat, diagonal=False)
    sizes = pieces.sizes
    square = (np.ptp(sizes, axis=1) <= _SAME_SIZE * pieces.extents + 1) & (pieces.extents >= _SMALLEST)
    square &= pieces.areas > _SOLID * sizes.prod(axis=1)
    sides = pieces.extents[square]
    if not len(sides):
        return np.empty((0, 2)), 0.0
    side = int(np.bincount(sides, sides).argmax())
    boxes = pieces.boxes[square][np.abs(sides - side) <= _SAME_SIZE * side + 1]
    return (boxes[:, :2] + boxes[:, 2:]) / 2, side


def _lines(places: Floats, side: float) -> _Lines | None:
    """Evenly spaced, through nearly all the places."""
    ordered = np.sort(places)
    seen = np.array([run.mean() for run in np.split(ordered, np.flatnonzero(np.diff(ordered) > side / 2) + 1)])
    if len(seen) < _FEWEST_LINES:
        return None
    steps = np.diff(seen)
    numbers = np.cumsum([0, *np.round(steps / np.median(steps))])
    pitch, first = np.polyfit(numbers, seen, 1)
    off = np.abs((places - first) / pitch - np.round((places - first) / pitch))
    if np.mean(off < _OFF_THE_LINE) < _ON_THE_LATTICE or side < (1 - _WIDEST_SEAM) * pitch:
        return None
    return _Lines(first + pitch * np.arange(numbers[-1] + 1), pitch, side)


def _has_walls_on_seams(grey: NDArray[np.uint8], rows: _Lines, cols: _Lines) -> bool:
    """Whether the seams between like tiles differ, as they do if a maze of thin walls is drawn on a ruled floor."""
    lines = grey[rows.middles.astype(int).clip(0, len(grey) - 1)].astype(np.int16)
    middles = cols.middles.astype(int).clip(0, grey.shape[1] - 1)
    tiles, (dark, light, *_) = lines[:, middles], two_tones(lines[:, middles].astype(np.uint8))
    starts = (middles[:-1] + cols.side / 3).astype(int)
    across = lines.take(starts[:, None] + np.arange(round(cols.pitch - 2 * cols.side / 3)), axis=1, mode="clip")
    odd = 0
    for tone in {dark, light}:
        plain = np.abs(tiles - tone) < _SAME_SHADE
        seams = np.abs(across - tone).sum(axis=2)[plain[:, :-1] & plain[:, 1:]]
        if len(seams):
            usual = np.median(seams)
            odd += int((np.abs(seams - usual) > usual / 2 + _SAME_SHADE * (cols.pitch - cols.side)).sum())
    return bool(odd > _ODD_SEAMS * tiles.size)


def _odd_tiles(view: View, rows: _Lines, cols: _Lines, zoom: float) -> list[Box]:
    offsets = np.linspace(-_CORE, _CORE, _SAMPLES) * rows.side
    ys, xs = (
        np.add.outer(lines.middles, offsets).astype(int).clip(0, size - 1)  # the picture's edge may cut a tile
        for lines, size in zip((rows, cols), view.grey.shape, strict=True)
    )
    samples = np.asarray(view.image)[ys[:, None, :, None], xs[None, :, None, :]].astype(np.int16)
    odd = np.ones(samples.shape[:2], np.bool_)
    for _ in ("wall", "floor"):
        colours, counts = np.unique(samples[odd][:, 0, 0] // _EDGE, axis=0, return_counts=True)
        if len(counts):
            off = np.abs(samples - _EDGE * (colours[counts.argmax()] + 0.5)).max(axis=-1) > _SAME_SHADE
            odd &= off.mean(axis=(2, 3)) > _DRAWN_ON
    return [(rows.span(row, zoom), cols.span(col, zoom)) for row, col in np.argwhere(odd)]


def _spread(lines: _Lines, zoom: float, size: int) -> tuple[slice, NDArray[np.intp]]:
    """Where the board lies along one axis, and the pixel from inside a tile that each of its own takes."""
    middles, pitch, reach = lines.middles * zoom, lines.pitch * zoom, max(lines.side * zoom / 2 - 1, 0)
    span = slice(max(round(middles[0] - pitch / 2), 0), min(round(middles[-1] + pitch / 2), size))
    places = np.arange(span.start, span.stop) + 0.5
    nearest = middles[np.round((places - middles[0]) / pitch).astype(int).clip(0, len(middles) - 1)]
    return span, places.clip(nearest - reach, nearest + reach).astype(np.intp).clip(0, size - 1)
