"""Prices, distances and the symbols of rules, written in their cells where those are large enough to read."""

import functools
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from solver.draw.overlays import overlay_in
from solver.draw.painter import INK, WHITE, Painter
from solver.model.answer import Overlay, Role
from solver.model.cells import Cell, cell_of, points
from solver.model.grid import Grid

_SMALLEST_TYPE = 9  # pixels
_TALLEST, _WIDEST = 0.55, 1.5  # the type's size in corridors, and that times the longest label's length
_IN_A_RING = 1.4  # the type's size in radii
_INKED_FROM = 96  # of 255; under half, so that thin strokes stay whole
_MOST_LABELS = 2500
_ARROWS = str.maketrans("←→↑↓⬅➡⬆⬇", "<>^v<>^v")  # Pillow's own font has little beyond ASCII


def letter(painter: Painter, image: Image.Image, overlays: Sequence[Overlay]) -> None:
    symbols = _symbols(overlays)
    numbers = {cell: label for cell, label in _numbers(painter.grid, overlays).items() if cell not in symbols}
    longest = max(map(len, numbers.values()), default=1)
    _write(painter, image, numbers, int(painter.sheet.corridor * min(_TALLEST, _WIDEST / longest)))
    _write(painter, image, symbols, int(painter.radius * _IN_A_RING))


def _write(painter: Painter, image: Image.Image, labels: dict[Cell, str], size: int) -> None:
    if size < _SMALLEST_TYPE:
        return
    for (row, col), label in zip(painter.sheet.centres(points(*labels)).tolist(), labels.values(), strict=True):
        for ink, rim in ((WHITE, 1 + size // 16), (INK, 0)):
            stamp = _stamp(label, size, rim)
            image.paste(painter.ink(ink), (col - stamp.width // 2, row - stamp.height // 2), stamp)


def labels_of(grid: Grid, overlays: Sequence[Overlay]) -> dict[Cell, str]:
    return _numbers(grid, overlays) | _symbols(overlays)


def _numbers(grid: Grid, overlays: Sequence[Overlay]) -> dict[Cell, str]:
    """Where most cells cost 1, only the others get their price."""
    overlay = overlay_in(overlays, Role.HEAT) or overlay_in(overlays, Role.PRICE)
    if not overlay or overlay.values is None or len(overlay.cells) > _MOST_LABELS:
        return {}
    shown = (grid.geometry.snapped(overlay.cells) == overlay.cells).all(axis=1)
    if overlay.role is Role.PRICE and grid.numbers is None:
        shown &= overlay.values != 1
    labels = [f"{value:.1f}".removesuffix(".0") for value in overlay.values[shown].tolist()]
    return dict(zip(map(cell_of, overlay.cells[shown]), labels, strict=True))


def _symbols(overlays: Sequence[Overlay]) -> dict[Cell, str]:
    overlay = overlay_in(overlays, Role.SYMBOL)
    if not overlay or overlay.values is None or len(overlay.cells) > _MOST_LABELS:
        return {}
    symbols = "".join(map(chr, overlay.values.tolist())).translate(_ARROWS)
    labels = [symbol if symbol.isascii() else "*" for symbol in symbols]
    return dict(zip(map(cell_of, overlay.cells), labels, strict=True))


@functools.lru_cache(maxsize=1024)  # an animation writes each label on every frame
def _stamp(label: str, size: int, rim: int) -> Image.Image:
    """A mask with no greys, since the pictures have a palette."""
    stamp = Image.new("L", (size * (len(label) + 1), 2 * size))
    middle = (stamp.width // 2, stamp.height // 2)
    ImageDraw.Draw(stamp).text(middle, label, 255, ImageFont.load_default(size), "mm", stroke_width=rim)
    return stamp.point(lambda grey: 255 * (grey > _INKED_FROM), "1")
