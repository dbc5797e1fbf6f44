"""What is drawn in or beside a maze and is no wall: dots, letters and arrows, in colour or in the walls' own ink."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.model.cells import Mask
from solver.model.picture_source import Floats
from solver.read.evidence import ramp
from solver.read.picture.arrows import heading_of
from solver.read.picture.places import OPPONENTS, colour_names
from solver.read.picture.prepare.markers import chroma_of
from solver.read.picture.prepare.masks import grown, pieces_of, rim_of, width_between
from solver.read.picture.trace.sites import Site

_LEAST_COLOUR, _PLAIN_COLOUR = 22, 50  # distances from the maze's own colours
_OVER_NOISE = 2.5  # times the distance that most of the maze keeps within
_NEARLY_ALL = 85  # a percentile
_DEEPEST_WALL, _LEAST_TINT = 1.4, 8  # a wall's colour, over that which nearly all of it keeps within
_STANDING_OUT = 1.3  # a patch at its strongest, over its edge
_AS_THICK = 1.3  # a piece of wall, over the usual stroke
_BAR, _LEAST_TO_MEASURE = 3.5, 8  # its length over its thickness, and its pixels
_USUAL_MARKS, _MOST_MARKS = 2, 40
_SIDES, _PAST_THE_EDGE = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)]), 2  # pixels
# In corridors:
_LARGEST_COLOURED, _LARGEST_DRAWN, _SMALLEST_DRAWN = 2.5, 0.95, 0.3
_SPECK_TO_DOT = (0.05, 0.25)
_FRINGE, _SPECK = 0.125, 0.1
_LARGEST_SHARE = 0.09  # of the maze's side, which a marker may fill however fine the corridors are
_MOSTLY, _SQUARE = 0.7, 0.9
_SAMPLE = np.s_[::3, ::5]


class Mark(NamedTuple):
    pixels: NDArray[np.intp]
    inside: bool
    colour: str | None = None
    vividness: float = 0.0  # 1 if it is plainly coloured
    fills_a_room: bool = False
    attached: bool = False  # to the outer wall, so that its shape says nothing

    @property
    def middle(self) -> Floats:
        middle: Floats = self.pixels.mean(axis=0)
        return middle


def marks_and_walls(site: Site) -> tuple[list[Mark], Mask]:
    coloured, painted = _coloured(site)
    ink = site.ink & ~painted
    loose = pieces_of(ink & ~site.strokes)
    inside = loose.shares_in(site.inside) > _MOSTLY
    stroke = width_between(~site.strokes, site.corridor)
    sized = (loose.extents > _SMALLEST_DRAWN * site.corridor) & (loose.extents > 2)
    largest = sorted(np.flatnonzero(sized).tolist(), key=lambda label: -loose.areas[label])[:_MOST_MARKS]
    drawn = [label for label in largest if not inside[label] or _is_drawn(loose.pixels(label), stroke, site)]
    is_wall = inside & (loose.extents > _SPECK * site.corridor + 1)
    is_wall[drawn] = False
    marks = coloured + [Mark(loose.pixels(label), bool(inside[label])) for label in drawn]
    return marks, (site.strokes & ~painted) | is_wall.take(loose.labels)


def share_buried(marks: list[Mark], site: Site) -> float:
    """Of the plain dots, those that have ink on every side."""
    dots = [mark for mark in marks if mark.inside and mark.vividness > _MOSTLY and not mark.fills_a_room]
    buried = 0
    for dot in dots:
        sides = dot.middle + (np.ptp(dot.pixels, axis=0) / 2 + _PAST_THE_EDGE) * _SIDES
        buried += bool(site.ink[tuple(sides.round().astype(int).clip(0, np.subtract(site.ink.shape, 1)).T)].all())
    return buried / max(len(dots), _USUAL_MARKS)


def _is_drawn(pixels: NDArray[np.intp], stroke: float, site: Site) -> bool:
    """Whether a loose piece of ink in a corridor is a dot, a letter or an arrow."""
    fits = np.ptp(pixels, axis=0).max() + 1 < _LARGEST_DRAWN * site.corridor
    return not _is_like_wall(pixels, stroke, site) and (fits or _is_an_arrow(pixels, site))


def _is_like_wall(pixels: NDArray[np.intp], stroke: float, site: Site) -> bool:
    """A post, or a bit of a broken line: no thicker than a wall, and not open as a letter is."""
    thickness, length = _sides_of(pixels)
    lettered = thickness > _SMALLEST_DRAWN * site.corridor and len(pixels) < _MOSTLY * thickness * length
    return bool(thickness < _AS_THICK * stroke + 0.5 and not lettered)


def _is_an_arrow(pixels: NDArray[np.intp], site: Site) -> bool:
    """A wall with one bend has a point too, but is wider than it is long."""
    if np.ptp(pixels, axis=0).max() > _LARGEST_COLOURED * site.corridor or (heading := heading_of(pixels)) is None:
        return False
    return bool(np.ptp(pixels @ heading) > np.ptp(pixels @ (-heading[1], heading[0])))


def _coloured(site: Site) -> tuple[list[Mark], Mask]:
    """Patches of a marker's size that are unlike both the floor and the walls, and the pixels that they tint."""
    rgb = np.asarray(site.view.image)
    sample, within = rgb[_SAMPLE], site.inside[_SAMPLE]
    if not (chroma_of(rgb) > _LEAST_COLOUR).any() or not within.any():
        return [], np.zeros_like(site.ink)
    floor = _typical(sample[within & ~site.ink[_SAMPLE]])
    wall = _deepest(_tints(sample[within & site.strokes[_SAMPLE]], floor))
    tints = _tints(rgb, floor)
    oddness = _distance_from_blends(tints, wall)
    least = max(_LEAST_COLOUR, _OVER_NOISE * float(np.percentile(oddness[_SAMPLE][within], _NEARLY_ALL)))
    patches = pieces_of(oddness > least)
    largest = max(_LARGEST_COLOURED * site.corridor, _LARGEST_SHARE * np.sqrt(np.count_nonzero(site.inside)))
    sized = np.flatnonzero((patches.extents <= largest) & (patches.areas > 2))
    inside = patches.shares_in(site.inside)
    marks, painted, tiles = [], np.zeros_like(site.ink), np.zeros_like(site.ink)
    for label in sorted(sized.tolist(), key=lambda label: -patches.areas[label])[:_MOST_MARKS]:
        pixels = patches.pixels(label)
        own = oddness[tuple(pixels.T)]
        if (peak := float(np.percentile(own, 90))) < _STANDING_OUT * least:
            continue
        core = pixels[own > peak / 2]
        if _is_a_coloured_wall(core, site):
            continue
        fills_a_room = _fills_a_room(core, site)
        (tiles if fills_a_room else painted)[tuple(core.T)] = True
        name = str(colour_names(tints[tuple(core.T)].mean(axis=0)))
        size = ramp(len(core) ** 0.5 / site.corridor, *_SPECK_TO_DOT)
        vividness = size * min(peak / max(_PLAIN_COLOUR, 2 * least), 1)
        marks.append(Mark(core, bool(inside[label] > 1 - _MOSTLY), name, vividness, fills_a_room))
    return marks, tiles | _with_fringe(painted, site) if marks else painted


def _is_a_coloured_wall(pixels: NDArray[np.intp], site: Site) -> bool:
    """A bar across a corridor, joined to the other walls. One in the outer wall marks a gap."""
    if len(pixels) < _LEAST_TO_MEASURE or site.strokes[tuple(pixels.T)].mean() < _MOSTLY:
        return False
    thickness, length = _sides_of(pixels)
    if length < max(_BAR * thickness, _MOSTLY * site.corridor):
        return False
    return not grown(rim_of(site.inside), site.corridor)[tuple(pixels.T)].any()


def _sides_of(pixels: NDArray[np.intp]) -> Floats:
    """The thickness and the length of a solid bar with their spread."""
    sides: Floats = np.sqrt(12 * np.maximum(np.linalg.eigvalsh(np.cov(pixels.T)), 0))
    return sides


def _fills_a_room(pixels: NDArray[np.intp], site: Site) -> bool:
    """If so, the ink that borders it is wall."""
    sides = np.ptp(pixels, axis=0) + 1
    return bool(sides.min() > _MOSTLY * site.corridor and len(pixels) > _SQUARE * sides.prod())


def _typical(colours: NDArray[np.uint8] | NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.median(colours, axis=0) if len(colours) else np.zeros(colours.shape[1]), np.float32)


def _deepest(tints: NDArray[np.float32]) -> NDArray[np.float32]:
    """The walls' own tint, undiluted: most pixels of a thin wall are partly floor."""
    usual = _typical(tints)
    shares = tints @ usual / max(float(usual @ usual), _LEAST_TINT**2)
    return usual * np.float32(_DEEPEST_WALL * max(np.percentile(shares, _NEARLY_ALL) if len(shares) else 1, 1))


def _tints(rgb: NDArray[np.generic], floor: NDArray[np.float32]) -> NDArray[np.float32]:
    """The colour that is left once the floor's own, in any light, is taken away."""
    own = floor @ OPPONENTS / max(float(floor.sum()), 255)
    return rgb.astype(np.float32) @ (OPPONENTS - own)


def _distance_from_blends(tints: NDArray[np.float32], wall: NDArray[np.float32]) -> NDArray[np.float32]:
    share = np.clip(tints @ (wall / max(float(wall @ wall), 1)), 0, 1)
    distance: NDArray[np.float32] = np.sqrt(
        (tints[..., 0] - share * wall[0]) ** 2 + (tints[..., 1] - share * wall[1]) ** 2
    )
    return distance


def _with_fringe(painted: Mask, site: Site) -> Mask:
    """With their blurred or outlined edges, but not the walls that they touch."""
    reach = max(round(_FRINGE * site.corridor), 1)
    fringe = grown(painted, reach)
    kept = site.strokes & ~fringe
    for _ in range(reach):
        kept = grown(kept, 1) & site.strokes & ~painted
    with_fringe: Mask = fringe & ~kept
    return with_fringe
