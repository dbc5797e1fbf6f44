"""A flat picture taken apart: its walls, its markers, and the box that the maze is in."""

from dataclasses import dataclass, replace

import numpy as np

from solver.model.cells import Cell, Mask, cell_of
from solver.model.errors import NoMazeError
from solver.model.text import Phrase, Text
from solver.read.picture.places import Colour, Pixel, Wishes
from solver.read.picture.prepare import tones
from solver.read.picture.prepare.load import Picture
from solver.read.picture.prepare.markers import Blob, Markers, Pixels, find_coloured, find_markers, find_vivid
from solver.read.picture.prepare.masks import Box
from solver.read.picture.prepare.outline import USUAL_GAPS
from solver.read.picture.prepare.wall_colour import Drawing, drawing_of, likelier

_REACH = 0.2  # of a maze's side: colour that is farther from it belongs to the rest of a screenshot
_WITH_FRINGES = 1.5  # the colour that markers account for, over their own area
_AS_WALL = {
    True: Text("Read the dark parts as wall; add wall=light to swap."),
    False: Text("Read the light parts as wall; add wall=dark to swap."),
}
_SEVERAL_STARTS = Text("Of several start markers I took the largest, at pixel {pixel}; add start=R,C for another.")


@dataclass(frozen=True)
class Scene:
    wallness: Pixels  # of the whole picture
    scale: float  # the original's pixels to one of those
    box: Box
    gaps: int | None  # in the outer wall round the box; None if there is no such wall
    dark_walls: bool
    starts: list[Blob]
    goals: list[Blob]
    wishes: Wishes
    several_starts: bool
    spare_colour: bool  # whether it has any besides the markers
    guesses: tuple[Phrase, ...]

    @property
    def walled(self) -> bool:
        return self.gaps is not None

    @property
    def tone_stated(self) -> Text:
        return _AS_WALL[self.dark_walls]

    @property
    def marked(self) -> bool:
        return bool((self.wishes.start or self.starts) and (self.wishes.goal or self.goals))


def find_scene(picture: Picture, wishes: Wishes, page: Box | None = None) -> Scene:
    """`page` holds the drawing, if that is known."""
    image = picture.image
    vivid = find_vivid(image)
    starts, goals = _markers(picture, vivid, wishes)
    grey = tones.evenly_lit(np.asarray(image if image.mode == "L" else image.convert("L")))
    marked = np.zeros(grey.shape, np.bool_)
    for blob in starts + goals:
        marked[blob.box] |= blob.mask
    page = page or tones.inside_margins(grey, marked)
    (dark, light, *_), ignored = tones.drawing_tones(grey[page], vivid[page], marked[page])
    spare_colour = bool(np.count_nonzero(vivid) > _WITH_FRINGES * np.count_nonzero(marked))
    del vivid, marked

    def drawing(dark_walls: bool) -> Drawing:
        wall, floor = (dark, light) if dark_walls else (light, dark)
        return drawing_of(tones.wallness(grey, image, wall, floor, starts + goals, page, ignored), page, dark_walls)

    given = wishes.dark_walls
    chosen, guessed = likelier(drawing, starts + goals) if given is None else (drawing(given), False)
    guesses: list[Phrase] = []
    if guessed and not (chosen.dark_walls and chosen.gaps in USUAL_GAPS):
        guesses.append(_AS_WALL[chosen.dark_walls])
    if several := len(starts) > 1 and not isinstance(wishes.start, Pixel):
        guesses.append(_SEVERAL_STARTS.filled(pixel=cell_of(np.multiply(starts[0].centre, picture.scale))))
    found = (chosen.wallness, picture.scale, chosen.box, chosen.gaps, chosen.dark_walls, starts[:1], goals)
    return _with_markers_inside(Scene(*found, wishes, several, spare_colour, tuple(guesses)), page)


def _markers(picture: Picture, vivid: Mask, wishes: Wishes) -> Markers:
    """A colour that is named takes its end, and leaves the other to whatever marker remains."""
    usual = find_markers(picture.image, vivid)
    starts, goals = (
        find_coloured(picture.image, vivid, end) if isinstance(end, Colour) else None for end in wishes[:2]
    )
    if starts == [] or goals == []:
        raise NoMazeError(tones.NO_MAZE)
    if not (named := (starts or []) + (goals or [])):
        return usual
    others = [blob for blob in usual.goals + usual.starts if not any(is_near(blob.centre, own.box, 0) for own in named)]
    return Markers(starts or others[-1:], goals or others[:1])


def _with_markers_inside(scene: Scene, page: Box) -> Scene:
    """A marker in a margin that does not go all the way round is in a corridor, so there is no margin."""
    if all(side.start > edge.start and side.stop < edge.stop for side, edge in zip(scene.box, page, strict=True)):
        starts, goals = (
            [blob for blob in blobs if is_near(blob.centre, scene.box, _REACH)] for blobs in (scene.starts, scene.goals)
        )
        return replace(scene, starts=starts, goals=goals) if scene.gaps == 2 else scene
    pixels = [cell_of(np.divide(end, scene.scale)) for end in scene.wishes[:2] if isinstance(end, Pixel)]
    pixels += [blob.centre for blob in scene.starts + scene.goals[:1]]
    return scene if all(is_near(pixel, scene.box, 0) for pixel in pixels) else replace(scene, box=page, gaps=None)


def is_near(pixel: Cell, box: Box, reach: float) -> bool:
    """Within the box, or this share of its size outside it."""
    slack = reach * max(side.stop - side.start for side in box)
    return all(side.start - slack <= place < side.stop + slack for side, place in zip(box, pixel, strict=True))
