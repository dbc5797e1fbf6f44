"""How much each pixel is wall, from 0 to 255, whatever the two colours of the drawing are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from solver.model.cells import Mask, bounds, ring
from solver.model.errors import NoMazeError
from solver.model.text import Text
from solver.read.picture.prepare.markers import Blob, Pixels, rgb_in
from solver.read.picture.prepare.masks import Box, within
from solver.read.picture.prepare.outline import FULL_INK

NO_MAZE = Text(
    "I see no maze in that picture. It needs clear walls, and an outer wall or a green and a red marker. "
    "If it is a screenshot of text, paste the text."
)
_LEAST_CONTRAST = 30
_TWO_TONED = 0.78  # the share of the variance that a split in two explains; for noise it is 0.75 at most
_SAME_TONE = 22
_WHITE = 255  # no array of bytes is compared with more: numpy 2.0 to 2.2 can crash on that
_SHADES = 256
_LUMA = (0.299, 0.587, 0.114)  # what red, green and blue add to a grey
_TYPICAL = 0.3  # how far into each side of the split, from its extreme, its tone is taken
_LOPSIDED = 0.3  # how far from half the share of dark pixels is
_MOST_MARGINS = 4
_MARGIN_SPECKS = 0.02  # the share of a margin's edge that may be of another shade
_STRONG_CONTRAST = 100  # of a drawing that is whole without its colour
_MOST_COLOUR = 3  # coloured pixels to each of its rarer tone
# Evening the light:
_SMALLEST_PHOTO = 200  # pixels a side
_SAMPLES_A_SIDE = 60
_LEAST_PAPER = 0.4  # of the picture
_QUARTILES, _FLAT_PAPER = (75, 25), 12  # paper with fewer shades between its quartiles has no shadows
_LIGHTING_DETAIL = 3  # pixels of the map of the light, from one sample to the next
_WIDEST_STROKE, _SMOOTHING = 21, 9  # pixels of that map
_LIT_PAPER, _DIMMEST_PAPER = 240, 40  # shades
# Erasing a marker:
_HALO = 3  # pixels over which its colour bleeds
_MOSTLY_MARKER, _PARTLY_MARKER = 0.75, 0.45  # shares of its colour in a pixel
_INK_NOISE = 20  # wallness over the marker's own that is still no wall
_MARKER_RIM = 2  # pixels


class Tones(NamedTuple):
    dark: int
    light: int
    clarity: float
    lopsided: bool  # as faint, thin lines are, and noise is not
    split: int  # the lightest of the dark shades


def two_tones(grey: Pixels) -> Tones:
    """Split the shades in two by Otsu's method, and take a typical one of each side."""
    counts = np.array(Image.fromarray(grey.reshape(1, -1)).histogram() if grey.size else [0] * _SHADES, np.float64)
    shades, below = np.arange(_SHADES), np.cumsum(counts)
    total, moment = below[-1], np.cumsum(counts * shades)
    if counts.max() == total:
        return Tones(0, 0, 0.0, False, 0)
    between = (moment[-1] * below / total - moment) ** 2 / np.maximum(below * (total - below), 1)
    split = int(between.argmax())
    variance = (counts * (shades - moment[-1] / total) ** 2).sum() / total
    darks, lights = below[split], total - below[split]
    dark, light = np.searchsorted(below, [darks * _TYPICAL, total - lights * _TYPICAL])
    lopsided = abs(darks / total - 0.5) > _LOPSIDED
    return Tones(int(dark), int(light), float(between[split] / variance), lopsided, split)


def otsu(grey: Pixels) -> int:
    return two_tones(grey).split


def inside_margins(grey: Pixels, marked: Mask) -> Box:
    """Without any margin in a third shade, such as the page around a screenshot."""
    kept = box = (slice(0, grey.shape[0]), slice(0, grey.shape[1]))
    for _ in range(_MOST_MARGINS):
        border = ring(grey[box])
        shade = int(np.median(border))
        other = (grey[box] > min(shade + _SAME_TONE, _WHITE)) | (grey[box] < max(shade - _SAME_TONE, 0))
        if ring(other).mean() > _MARGIN_SPECKS or not other.any():
            break
        box = within(box, bounds(other))
        dark, light, *_ = two_tones(grey[box][~marked[box]])
        if light - dark < _LEAST_CONTRAST:
            break
        if min(abs(shade - dark), abs(shade - light)) > _SAME_TONE and dark - _SAME_TONE < shade < light:
            kept = _past_fringe(grey, box)
    return kept


def _past_fringe(grey: Pixels, box: Box) -> Box:
    """Where a second margin follows, step into it, clear of the first one's blurred edge."""
    inner = within(box, np.s_[_HALO : box[0].stop - box[0].start - _HALO, _HALO : box[1].stop - box[1].start - _HALO])
    if not grey[inner].size:
        return box
    border = ring(grey[inner]).astype(np.int16)
    shade, shade_near_edge = np.median(border), np.median(ring(grey[box][1:-1, 1:-1]))
    even = (np.abs(border - shade) < 2 * _SAME_TONE).all()
    return inner if even and np.abs(shade_near_edge - shade) < _SAME_TONE else box


def evenly_lit(grey: Pixels) -> Pixels:
    """Take the shadows out of a photograph of paper. Anything with a flat background is left as it is."""
    dark, light, *_ = two_tones(grey)
    step = max(min(grey.shape) // _SAMPLES_A_SIDE, 1)
    sample = grey[::step, ::step]
    paper = sample[sample > (dark + light) // 2]
    if min(grey.shape) < _SMALLEST_PHOTO or len(paper) < _LEAST_PAPER * sample.size:
        return grey
    if np.subtract(*np.percentile(paper, _QUARTILES)) < _FLAT_PAPER:
        return grey
    small = np.asarray(Image.fromarray(grey).reduce(max(step // _LIGHTING_DETAIL, 1)))
    lighting = ndimage.uniform_filter(ndimage.grey_closing(small, _WIDEST_STROKE), _SMOOTHING)
    full = np.asarray(Image.fromarray(lighting).resize(grey.shape[::-1], Image.Resampling.BILINEAR))
    lit = grey.astype(np.uint16) * _LIT_PAPER // np.maximum(full, _DIMMEST_PAPER)
    return np.asarray(np.minimum(lit, _WHITE), np.uint8)


def drawing_tones(grey: Pixels, vivid: Mask, marked: Mask) -> tuple[Tones, Mask | None]:
    """The wall's and the floor's shades, and the pixels of neither: markers, and colour in an uncoloured drawing."""
    if 0 < (coloured := np.count_nonzero(vivid & ~marked)) < grey.size / 2:
        plain = grey[~vivid & ~marked]
        tones = two_tones(plain)
        darker = np.count_nonzero(plain < (tones.dark + tones.light) // 2)
        rarer = min(darker, plain.size - darker)
        if tones.light - tones.dark > _STRONG_CONTRAST and rarer > coloured / _MOST_COLOUR:
            return tones, vivid & ~marked
    tones = two_tones(grey[~marked] if marked.any() else grey)
    if tones.light - tones.dark < _LEAST_CONTRAST or (tones.clarity < _TWO_TONED and not tones.lopsided):
        raise NoMazeError(NO_MAZE)
    return tones, None


def wallness(
    grey: Pixels, image: Image.Image, wall: int, floor: int, blobs: Sequence[Blob], page: Box, ignored: Mask | None
) -> Pixels:
    scale = np.clip((np.arange(_SHADES) - floor) * FULL_INK / (wall - floor), 0, FULL_INK).astype(np.uint8)
    ink = np.zeros(grey.shape, np.uint8)
    ink[page] = scale[grey[page]]
    if ignored is not None:
        ink[page][ignored] = 0
    for blob in blobs:
        shade = round(float(blob.colour @ _LUMA))
        _erase(blob, ink, image, int(scale[shade]))
    return ink


def _erase(blob: Blob, ink: Pixels, image: Image.Image, own_ink: int) -> None:
    """Make a marker floor, but not the walls that it touches and, in a JPEG, tints."""
    rows, cols = (slice(max(side.start - _HALO, 0), side.stop + _HALO) for side in blob.box)
    box = rows, cols
    pixels, tint = rgb_in(image, box).astype(np.float32), blob.colour - blob.colour.mean()
    share = np.clip(pixels @ tint / (tint @ tint), 0, 1)  # of the marker's colour in each pixel
    no_wall_under = ink[box] <= min(own_ink + _INK_NOISE, _WHITE)
    core = (share > _MOSTLY_MARKER) | ((share > _PARTLY_MARKER) & no_wall_under)
    ink[box] = np.where(core, 0, np.maximum(ink[box] - share * own_ink, 0))
    ink[blob.box][ndimage.binary_erosion(blob.mask, iterations=_MARKER_RIM)] = 0
