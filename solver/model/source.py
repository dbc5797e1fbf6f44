"""Where each cell of a maze sits in what the user handed over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.grid import Grid
from solver.model.picture_source import PictureSource

Codes = NDArray[np.unsignedinteger[Any]]  # code points: one byte each where the text allows, else four
Offsets = NDArray[np.int32]

PAD = "\0"  # stands for a cell that the user left out: the end of a short row, or an empty field
UNMARKED = -1  # the offset of a cell that is never written over


class Marks(NamedTuple):
    path: str = "+"
    explored: str = "?"
    breach: str = "!"  # a wall to remove


@dataclass(frozen=True, eq=False)
class TextSource:
    """The user's text, and the place of each grid cell in it."""

    text: Codes
    offsets: Offsets
    marks: Marks = field(default_factory=Marks)
    cell_width: int = 1  # how many characters a mark fills
    lengths: NDArray[np.uint8] | None = None  # of each cell, where some are longer than their mark, such as `True`
    spellings: Mapping[int, str] = field(default_factory=dict)  # what each stand-in character was written as
    before: str = ""
    after: str = ""
    wall_offsets: Offsets | None = None  # of walls that are lines, which only a break or a collision is marked on


Source = TextSource | PictureSource


def plain_source(grid: Grid, text: NDArray[np.uint8] | None = None) -> TextSource:
    """The grid as `#.AB` text. Whoever has that `text` already may spare it being written again."""
    text = grid.as_text() if text is None else text
    offsets = np.arange(text.size, dtype=np.int32).reshape(text.shape)[:, :-1]
    offsets[grid.start] = offsets[tuple(grid.goals.T)] = UNMARKED
    return TextSource(text.ravel(), offsets)


def to_codes(text: str) -> Codes:
    try:
        return np.frombuffer(text.encode("latin-1"), np.uint8)
    except UnicodeEncodeError:
        return np.frombuffer(text.encode("utf-32-le", "replace"), "<u4")


def to_text(codes: Codes) -> str:
    return str(np.ascontiguousarray(codes).data, "latin-1" if codes.itemsize == 1 else "utf-32-le")
