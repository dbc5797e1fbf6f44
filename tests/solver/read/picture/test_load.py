import numpy as np
import pytest
from PIL import Image

from solver import MazeError, parse, solve
from solver.model.maze import source_of
from solver.questions.solution import search_of
from solver.read.picture.prepare.load import load
from tests.solver.read.picture.drawings import encoded
from tests.solver.read.picture.test_pictures import OPEN, PLAIN, ROOMS

ZOOM = 14
LARGE = PLAIN.convert("L").resize((PLAIN.width * ZOOM, PLAIN.height * ZOOM), Image.Resampling.NEAREST)


@pytest.mark.parametrize("kind", ["AVIF", "TIFF", "HEIF"])
def test_newer_formats(kind):
    assert solve(parse(encoded(PLAIN, kind))).steps == ROOMS


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "HEIF"])
def test_a_picture_on_its_side_is_turned_once(kind):
    (exif := Image.Exif())[0x0112] = 6
    picture = load(encoded(PLAIN, kind, exif=exif.tobytes()), 10**6)
    assert picture.shape == picture.image.size[::-1] == PLAIN.size


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_large_picture_is_kept_small_and_measured_in_its_own_pixels(kind):
    solution = solve(parse(encoded(LARGE, kind), start=(19 * ZOOM, 19 * ZOOM)))
    source = source_of(solution.maze)
    assert (solution.steps, source.image.width) == (ROOMS, LARGE.width // 2)
    assert np.abs(source.pixels(search_of(solution).route)[0] - 19 * ZOOM).max() <= 2


def test_a_large_picture_with_a_pixel_a_cell_is_kept_whole():
    fine = Image.fromarray(np.tile(OPEN, (110, 80)))
    assert load(encoded(fine), 10**7).image.size == fine.size


def test_a_jpeg_may_pass_the_limit_unless_it_is_progressive():
    limit = LARGE.width * LARGE.height // 8
    assert solve(parse(encoded(LARGE, "JPEG"), max_cells=limit)).steps == ROOMS
    with pytest.raises(MazeError, match="too large"):
        parse(encoded(LARGE, "JPEG", progressive=True), max_cells=limit)


@pytest.mark.parametrize("kind", ["BMP", "TIFF"])
def test_a_large_photo_in_any_format_is_reduced(kind):
    shaded = Image.linear_gradient("L").resize((2400, 1800))
    assert load(encoded(shaded, kind), 10**7).image.size == (1200, 900)
