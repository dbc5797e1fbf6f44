"""Bytes -> upright pixels, no more of them than the drawing needs."""

import io
import math
import warnings
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin
from pillow_heif import register_heif_opener

from solver.model.errors import MazeError, TooLargeError, check_size
from solver.model.text import Text
from solver.read.picture.prepare.masks import runs_between
from solver.read.picture.prepare.tones import otsu

_TOO_MANY_PIXELS = Text("That is too large: {rows:,} × {cols:,} pixels, and the limit is {limit:,}.")
_FORMATS = ("PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF")
_JPEG = b"\xff\xd8\xff"
_JPEG_ALLOWANCE = 9  # times the limit, since a JPEG can be decoded small
_PROGRESSIVE_ALLOWANCE = 2  # its decoder holds the whole picture, however small the result
_JPEG_STEPS = (1, 2, 4, 8)
_ENOUGH_PIXELS = 3_200_000
_STRIP_PIXELS = 1_000_000
_SAMPLED_ROWS = 200
_LEAST_STROKE, _LEAST_SPACE = 1.0, 4.0  # pixels that must be left of the thinner and the wider of a drawing's tones
_MIDTONES, _DRAWN = 0.25, 0.1  # the reach of the greys between its tones, and the share of them in a drawing
_LIGHT, _MOSTLY = 200, 0.9

register_heif_opener()


class Picture(NamedTuple):
    image: Image.Image  # RGB, or L if it has no colour
    shape: tuple[int, int]  # of the upright original

    @property
    def scale(self) -> float:
        """The original's pixels to one of the image's."""
        return max(self.shape) / max(self.image.size)


def load(data: bytes, max_pixels: int) -> Picture:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about sizes, which are checked here, and about odd metadata
            return _upright(*(_jpeg(data, max_pixels) if data.startswith(_JPEG) else _other(data, max_pixels)))
    except Image.DecompressionBombError:
        raise TooLargeError(
            Text("That picture is too large: the limit is {max_pixels:,} pixels.", max_pixels=max_pixels)
        ) from None
    except (MazeError, MemoryError):
        raise
    except Exception:  # a damaged file can fail in any of Pillow's decoders, each in its own way
        raise MazeError(Text("That picture is cut off or damaged. Save it again, and send the new file.")) from None


def _other(data: bytes, max_pixels: int) -> tuple[Image.Image, tuple[int, int]]:
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    check_size(image.height, image.width, max_pixels, _TOO_MANY_PIXELS)
    image.load()
    return image, image.size


def _jpeg(data: bytes, max_pixels: int) -> tuple[Image.Image, tuple[int, int]]:
    """Decoded as small as will do, and the size of the whole."""

    def opened() -> Image.Image:
        return JpegImagePlugin.JpegImageFile(io.BytesIO(data))  # `Image.open` refuses 200 megapixels

    size, progressive = (image := opened()).size, image.info.get("progressive")
    allowance = _PROGRESSIVE_ALLOWANCE if progressive else _JPEG_ALLOWANCE
    check_size(size[1], size[0], allowance * max_pixels, _TOO_MANY_PIXELS)
    steps = [step for step in _JPEG_STEPS if math.prod(size) <= max_pixels * step**2]
    small = next((step for step in steps if math.prod(size) <= _ENOUGH_PIXELS * step**2), steps[-1])
    for step in [step for step in reversed(steps) if step <= small]:
        (image := opened()).draft(None, (max(size[0] // step, 1), max(size[1] // step, 1)))
        image.load()
        if step == steps[0] or _spare_detail(image, "white") >= 1:
            break
    return image, size


def _upright(image: Image.Image, size: tuple[int, int]) -> Picture:
    """A strip at a time, so that no second copy of a large picture is ever made."""
    page = _page_behind(image)
    wanted = math.ceil(math.sqrt(image.width * image.height / _ENOUGH_PIXELS))
    step = max(int(min(wanted, _spare_detail(image, page))), 1) if wanted > 1 else 1
    rows = step * max(_STRIP_PIXELS // (image.width * step), 1)
    reduced = Image.new("L", (math.ceil(image.width / step), math.ceil(image.height / step)))
    for top in range(0, image.height, rows):
        strip = _opaque(image.crop((0, top, image.width, min(top + rows, image.height))), page).reduce(step)
        if reduced.mode == "L" and strip.convert("L").convert("RGB").tobytes() != strip.tobytes():
            reduced = reduced.convert("RGB")
        reduced.paste(strip, (0, top // step))
    turn = reduced.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    image.close()
    ImageOps.exif_transpose(reduced, in_place=True)
    on_its_side = turn in range(5, 9)
    return Picture(reduced, size if on_its_side else size[::-1])


def _sample(image: Image.Image) -> Image.Image:
    """Some whole rows."""
    size = (image.width, min(image.height, _SAMPLED_ROWS))
    return image.resize(size, Image.Resampling.NEAREST)


def _spare_detail(image: Image.Image, page: str) -> float:
    """How many times smaller it could be and lose no line. A photo's grain is not counted as lines."""
    grey = np.asarray(_opaque(_sample(image), page).convert("L"))
    dark = grey <= otsu(grey)
    runs = [runs_between(tone, columns=False) for tone in (dark, ~dark)]
    if not all(map(len, runs)):
        return math.inf
    stroke, space = sorted(float(np.percentile(lengths, 35)) for lengths in runs)
    between = np.abs(grey.astype(np.int16) - (int(grey.min()) + int(grey.max())) // 2) < _MIDTONES * np.ptp(grey)
    is_photo = between.mean() > _DRAWN and len(runs[0]) < grey.size / 20
    return math.inf if is_photo else min(stroke / _LEAST_STROKE, space / _LEAST_SPACE)


def _page_behind(image: Image.Image) -> str:
    """What is transparent becomes white, or black behind a light drawing."""
    if not image.has_transparency_data or image.mode.startswith("I"):
        return "white"
    sample = _sample(image).convert("RGBA")
    shades = sample.convert("L").histogram(sample.getchannel("A"))
    return "black" if sum(shades[_LIGHT:]) > _MOSTLY * sum(shades) else "white"


def _opaque(image: Image.Image, page: str) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    sheet = Image.new("RGB", image.size, page)
    sheet.paste(image, mask=image)
    return sheet
