"""What a picture is drawn on: the bare maze or the user's own picture, and where each cell lies in it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from solver.draw.backdrop import backdrop_of, warped
from solver.draw.walls import has_rooms, walls_of_rooms
from solver.model.cells import Points
from solver.model.grid import Grid
from solver.model.maze import Maze, grid_of, source_of
from solver.model.picture_source import PictureSource, Warp, middles_of

Pixels = NDArray[np.uint8]
Colour = tuple[int, int, int]

# The sheet is always light, so that it looks the same on Discord's dark and light themes.
FLOOR: Colour = (250, 250, 247)
WALL: Colour = (38, 50, 66)
_FAR_WALL: Colour = (150, 158, 168)  # where walls are too fine to see, they must not drown the route
_USUAL_SIDE, _LARGEST_CELL, _LEAST_SIDE = 900, 56, 240
_CLEAR_CELL, _CLEAR_UP_TO = 8, 2400  # pixels: a picture grows to give each cell the first, until it is the second
_LEAST_MARGIN = 4  # pixels
_THIN_FROM, _WALLS_A_PAIR = 4, 9  # from this many pixels for a wall and a room, the wall gets one part in so many
_SIDES_A_MARGIN = 70
_FINE_FROM = 300**2  # cells


@dataclass(frozen=True, eq=False)
class Sheet:
    base: Pixels  # indices into `colours`
    colours: list[Colour]
    ys: NDArray[np.float64]  # the edges of the grid's cells
    xs: NDArray[np.float64]
    corridor: float  # its width in pixels
    warp: Warp | None = None  # on a straightened photo, from the plane of `ys` and `xs` to the base

    def centres(self, cells: Points) -> Points:
        """On a photo they are not in rows and columns, so join them with `line_through`."""
        middles = middles_of(cells, self.ys, self.xs, self.warp)
        return np.clip(middles, 0, np.subtract(self.base.shape, 1)).astype(np.int32)

    def spread(self, values: Pixels, outside: int) -> Pixels:
        """A value for each cell as one for each pixel. Where cells share a pixel, the least counts."""
        values = np.pad(values, 1, constant_values=outside)
        for axis, edges in enumerate((self.ys, self.xs)):
            cells = np.searchsorted(edges, np.arange(int(edges[-1]) + 1 if self.warp else self.base.shape[axis]) + 0.5)
            shrunk = edges[-1] - edges[0] < len(edges) - 1
            values = np.minimum.reduceat(values, cells, axis) if shrunk else values.take(cells, axis)
        return warped(values, self.warp, self.base.shape, outside) if self.warp else values


def sheet_for(maze: Maze, longest: int, *, even: bool = False) -> Sheet:
    """No side is longer than `longest` pixels. With `even`, no wall is drawn thinner than a room."""
    if isinstance(source := source_of(maze), PictureSource):
        return _from_picture(source, longest)
    return _from_grid(grid_of(maze), longest, even)


def _from_grid(grid: Grid, longest: int, even: bool) -> Sheet:
    side = max(grid.open.shape)
    # Two cells share `pair` pixels: equally, or as a thin wall and a wide room.
    wanted = max(_USUAL_SIDE, min(_CLEAR_CELL * side, _CLEAR_UP_TO), side)
    inside = longest - 2 * _LEAST_MARGIN
    pair = min(2 * min(wanted, inside) // (side + 2), 2 * _LARGEST_CELL)
    if side > inside:
        return _shrunk(grid, longest)
    roomy = has_rooms(grid.open)
    thin = pair >= _THIN_FROM and roomy and not even
    wall = max(round(pair / _WALLS_A_PAIR), 1) if thin else max(pair // 2, 1)
    room = pair - wall if thin else wall
    edges = []
    for cells in grid.open.shape:
        inner = np.cumsum([0, *np.resize([wall, room], cells)], dtype=np.float64)
        padding = (min(_LEAST_SIDE, longest) - inner[-1] + 1) // 2
        edges.append(inner + max(room // 2, _LEAST_MARGIN, _spare(side * pair // 2, longest), padding))
    blank = np.empty([int(axis[-1] + axis[0]) for axis in edges], np.uint8)
    colours = [FLOOR, WALL if grid.open.size < _FINE_FROM else _FAR_WALL]
    walls = walls_of_rooms(grid.open) if roomy else ~grid.open
    base = Sheet(blank, colours, edges[0], edges[1], room).spread(walls.view(np.uint8), outside=0)
    return Sheet(base, colours, edges[0], edges[1], room)


def _spare(side: int, longest: int) -> int:
    """A margin that leaves room for the markers of a very fine maze, if the limit allows."""
    return min(side // _SIDES_A_MARGIN, (longest - side) // 2 - 2)


def _shrunk(grid: Grid, longest: int) -> Sheet:
    factor = -(-max(grid.open.shape) // longest)
    levels = np.asarray(Image.fromarray((~grid.open).view(np.uint8) * np.uint8(3)).reduce(factor))
    colours = [blend(FLOOR, _FAR_WALL, level / 3) for level in range(4)]
    ys, xs = (np.arange(cells + 1) / factor for cells in grid.open.shape)
    return Sheet(levels, colours, ys, xs, 1 / factor)


def _from_picture(source: PictureSource, longest: int) -> Sheet:
    base, colours, zoom = backdrop_of(source, _USUAL_SIDE, longest)
    if source.warp:
        return Sheet(base, colours, source.ys, source.xs, source.corridor * zoom, source.warp.zoomed(zoom))
    return Sheet(base, colours, source.ys * zoom, source.xs * zoom, source.corridor * zoom)


def blend(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(low + (high - low) * share) for low, high in zip(under, over, strict=True))
    return red, green, blue
