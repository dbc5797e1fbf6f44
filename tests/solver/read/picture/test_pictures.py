import os
import random
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from scipy import ndimage

import solver
from solver import MazeError, parse, solve
from solver.draw.picture import draw_picture
from tests.mazes import distance, room_maze
from tests.solver.read.picture.drawings import draw_grid, encoded, framed, random_picture, round_maze

OPEN = room_maze(random.Random(1), 8, 11)
ROOMS = distance(OPEN, (1, 1), (15, 21)) // 2
OPEN[0, 1] = OPEN[-1, -2] = True
PLAIN = draw_grid(OPEN, 2, 14, margin=10)


def verdict(seed):
    data, steps = random_picture(seed)
    try:
        solution = solve(parse(data))
    except MazeError:
        return "refused"
    if (solution.found, solution.steps) == (steps is not None, steps):
        return "exact"
    return "uncounted" if steps is not None and solution.found and solution.steps is None else f"wrong at {seed}"


def test_random_pictures_are_read_exactly_and_never_wrongly():
    verdicts = Counter(map(verdict, range(int(os.environ.get("PICTURE_ROUNDS", "100")))))
    print(verdicts)
    assert set(verdicts) <= {"exact", "uncounted", "refused"}
    assert verdicts["exact"] >= 0.95 * verdicts.total()


def transparent(image, colour):
    layer = Image.new("RGBA", image.size, colour)
    layer.putalpha(ImageOps.invert(image.convert("L")))
    return encoded(layer)


def captioned(image):
    page = framed(image, "white", 30)
    ImageDraw.Draw(page).text((30, 8), "Puzzle 12: help the mouse", "black")
    return encoded(page)


def on_screen(image, background, text):
    screen = Image.new("RGB", (600, 400), background)
    draw = ImageDraw.Draw(screen)
    draw.rectangle([0, 0, 600, 40], "#1e1f22")
    draw.text((30, 60), "can anyone solve this one?", text)
    draw.rectangle([20, 340, 90, 370], "#2060d0")
    screen.paste(image, (220, 110))
    return encoded(screen)


@pytest.mark.parametrize(
    "data",
    [
        *(encoded(PLAIN, kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP")),
        transparent(PLAIN, "black"),
        transparent(PLAIN, "white"),
        captioned(PLAIN),
        on_screen(PLAIN, "#313338", "white"),
        on_screen(PLAIN, "white", "black"),
        encoded(framed(PLAIN, "#313338", 40)),
        encoded(ImageOps.colorize(PLAIN.convert("L"), "#1040c0", "white")),
        encoded(Image.fromarray(np.asarray(PLAIN.convert("L")).astype(np.uint16) * 257)),
    ],
    ids=range(13),
)
def test_the_same_maze_however_it_is_saved(data):
    assert solve(parse(data)).steps == ROOMS


@pytest.mark.parametrize("zoom", [1, 2, 3, 4.6])
def test_blocks_count_cells(zoom):
    image = Image.fromarray(OPEN).resize([round(side * zoom) for side in OPEN.shape[::-1]], Image.Resampling.NEAREST)
    assert solve(parse(encoded(image))).steps == 2 * ROOMS + 2


def test_exif_rotation_is_applied():
    (exif := Image.Exif())[0x0112] = 6
    maze = parse(encoded(PLAIN, "JPEG", exif=exif))
    assert (maze.rows, maze.cols, solve(maze).steps) == (11, 8, ROOMS)


def test_ends_are_given_in_pixels():
    maze = parse(encoded(PLAIN), start=(19, 19), goal=(35, 51))
    assert (maze.start, maze.goals, maze.assumptions) == ((0, 0), ((1, 2),), ())
    with pytest.raises(MazeError, match="outside the picture"):
        parse(encoded(PLAIN), start=(999, 0))


def test_our_own_picture_reads_back():
    maze = solver.generate(7, 9, seed=3)
    assert solve(parse(draw_picture(maze))).steps == solve(maze).steps // 2


def test_the_route_never_goes_round_by_the_margin():
    open_ = room_maze(random.Random(2), 6, 6, cut=True)
    open_[0, 1] = open_[-1, -2] = True
    straight = draw_grid(open_, 3, 30, margin=40)
    tilted = straight.rotate(9, Image.Resampling.BICUBIC, fillcolor="white")
    assert [solve(parse(encoded(image))).found for image in (straight, tilted)] == [False, False]


def test_the_route_never_slips_through_a_diagonal_joint():
    image = Image.new("RGB", (90, 90), "white")
    draw = ImageDraw.Draw(image)
    draw.line([0, 89, 89, 0], "black")
    draw.ellipse([10, 10, 16, 16], "green")
    draw.ellipse([70, 70, 76, 76], "red")
    assert not solve(parse(encoded(image))).found


@pytest.mark.parametrize("width", [26, 130])
def test_a_round_maze_has_no_count_and_its_route_keeps_off_the_walls(width):
    image = round_maze(1, width=width)
    solution = solve(parse(encoded(image)))
    clearance = ndimage.distance_transform_edt(np.asarray(image).max(axis=2) > 128)[tuple(solution.path.T)]
    assert (solution.found, solution.steps) == (True, None)
    assert (np.abs(np.diff(solution.path, axis=0)).sum(axis=1) == 1).all()
    assert clearance.min() >= 1
    assert np.median(clearance) > width / 3
    assert not solve(parse(encoded(round_maze(1, width=width, cut=True)))).found


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (encoded(PLAIN)[:400], "cut off"),
        (encoded(Image.new("RGB", (300, 200), "white")), "no maze"),
        (encoded(Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200), np.uint8))), "no maze"),
        (encoded(Image.radial_gradient("L")), "no maze"),
        (encoded(framed(Image.new("RGB", (200, 200), "white"), "black", 4)), "no maze"),
        (captioned(Image.new("RGB", (200, 20), "white")), "no maze"),
        (encoded(Image.new("1", (6000, 6000))), "limit is 25,000,000"),
    ],
    ids=range(7),
)
def test_what_is_no_maze_is_refused(data, words):
    with pytest.raises(MazeError, match=words):
        parse(data)
