"""Screenshots of text. Their letters would pass for walls, and the text itself can be read exactly."""

import numpy as np

from solver.model.errors import NoMazeError
from solver.model.text import Text
from solver.read.picture.prepare.masks import pieces_of
from solver.read.picture.prepare.tones import otsu
from solver.read.picture.prepare.view import View

_FEWEST_COPIES = 16
_COMMON_SIZES = 4  # a maze in text uses so few glyphs
_OF_ALL_EDGES = 0.6
_SMALLEST, _LARGEST = 5, 1 / 8  # in pixels, and as a share of the picture
_SOLID = 0.8  # a tile fills this much of its box, and a glyph less
_SIZE_STEP = 3  # pixels within which two copies may differ


def check_not_text(view: View) -> None:
    dark = view.grey <= otsu(view.grey)
    pieces = pieces_of(dark if dark.mean() < 0.5 else ~dark)
    sizes = pieces.sizes
    small = (pieces.areas > 0) & (pieces.extents < _LARGEST * max(dark.shape))
    _, kinds, copies = np.unique(sizes[small] // _SIZE_STEP, axis=0, return_inverse=True, return_counts=True)
    edges = np.bincount(kinds.ravel(), pieces.edges[small], len(copies)) * (copies >= _FEWEST_COPIES)
    common = np.isin(kinds.ravel(), np.argsort(edges)[-_COMMON_SIZES:])
    lettered = ((pieces.extents >= _SMALLEST) & (pieces.areas < _SOLID * sizes.prod(axis=1)))[small] & common
    if np.sort(edges)[-_COMMON_SIZES:].sum() > _OF_ALL_EDGES * pieces.edges.sum() and lettered.sum() >= _FEWEST_COPIES:
        raise NoMazeError(
            Text("That looks like a screenshot of text. If it is a maze, paste the text, and I will read it exactly.")
        )
