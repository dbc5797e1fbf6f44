"""A board of the daily game as a PNG, for clients that show emoji badly."""

import io

from PIL import Image, ImageDraw

from solver.draw.sheet import FLOOR, WALL
from solver.puzzle import board

_SIDE = 500
_OVERSAMPLING = 2
_ICE, _ICE_EDGE, _FLOOR_EDGE = (176, 219, 247), (150, 200, 235), (228, 228, 222)
_APPLE, _LEAF, _FACE = (226, 35, 26), (30, 130, 60), (255, 200, 40)


def draw_board(layout: str) -> bytes:
    rows = layout.split()
    cell = _SIDE // len(rows) * _OVERSAMPLING
    image = Image.new("RGB", (cell * len(rows[0]), cell * len(rows)), WALL)
    draw = ImageDraw.Draw(image)
    ground = (_ICE, _ICE_EDGE) if board.ICE in layout else (FLOOR, _FLOOR_EDGE)
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol != board.WALL:
                draw.rectangle([c * cell, r * cell, (c + 1) * cell, (r + 1) * cell], *ground, _OVERSAMPLING)
                _draw_piece(draw, symbol, c * cell, r * cell, cell)
    image.reduce(_OVERSAMPLING).save(buffer := io.BytesIO(), "PNG", compress_level=2)
    return buffer.getvalue()


def _draw_piece(draw: ImageDraw.ImageDraw, symbol: str, left: int, top: int, cell: int) -> None:
    def box(x0: float, y0: float, x1: float, y1: float) -> list[float]:
        return [left + x0 * cell, top + y0 * cell, left + x1 * cell, top + y1 * cell]

    line = max(cell // 20, 1)
    if symbol == board.APPLE:
        draw.ellipse(box(0.18, 0.26, 0.82, 0.88), _APPLE)
        draw.ellipse(box(0.48, 0.12, 0.74, 0.3), _LEAF)
    elif symbol == board.PLAYER:
        draw.ellipse(box(0.08, 0.08, 0.92, 0.92), _FACE, WALL, line)
        draw.ellipse(box(0.32, 0.32, 0.42, 0.46), WALL)
        draw.ellipse(box(0.58, 0.32, 0.68, 0.46), WALL)
        draw.arc(box(0.28, 0.36, 0.72, 0.74), 25, 155, WALL, line)
    elif symbol == board.EXIT:
        for square in range(16):
            y, x = (0.12 + 0.19 * place for place in divmod(square, 4))
            draw.rectangle(box(x, y, x + 0.19, y + 0.19), "black" if (square + square // 4) % 2 else "white")
        draw.rectangle(box(0.12, 0.12, 0.88, 0.88), None, "black", line // 2 + 1)
