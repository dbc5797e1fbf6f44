import os
import random
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw

from solver import MazeError, parse, solve
from solver.draw.painter import ROUTE
from solver.draw.picture import draw_picture
from solver.model.maze import source_of
from solver.questions.path import overlays_of
from solver.questions.solution import search_of
from tests.mazes import room_maze
from tests.solver.read.picture.drawings import draw_grid, encoded, opened, round_maze
from tests.solver.read.picture.photos import jpeg, random_photo, worksheet

FIRST_UNTUNED_SEED = 1000


def pixels(solution):
    return source_of(solution.maze).pixels(search_of(solution).route)


def verdict(photo):
    try:
        solution = solve(parse(jpeg(photo.image)))
    except MazeError:
        return "refused"
    if not solution.found:
        return "exact" if photo.steps is None else "flagged" if solution.maze.assumptions else "wrong"
    ends = pixels(solution)[[0, -1]]
    ways = [ends] if photo.directed else [ends, ends[::-1]]
    joined = any(np.linalg.norm(way - photo.ends, axis=1).max() < 1.5 * photo.pitch for way in ways)
    if joined and photo.steps and solution.steps in (photo.steps, None):
        return "exact" if solution.steps else "uncounted"
    return "flagged" if solution.maze.assumptions else "wrong"


def test_random_photos_are_counted_and_never_silently_wrong():
    seeds = range(FIRST_UNTUNED_SEED, FIRST_UNTUNED_SEED + int(os.environ.get("PHOTO_ROUNDS", "6")))
    verdicts = Counter(verdict(random_photo(seed)) for seed in seeds)
    print(verdicts)
    assert "wrong" not in verdicts
    assert verdicts["exact"] >= 0.8 * verdicts.total()


def test_the_route_is_drawn_on_the_original_photo():
    photo = random_photo(2000, "gaps")
    solution = solve(parse(jpeg(photo.image)))
    drawing, route = opened(draw_picture(solution.maze, overlays_of(solution, explored=True))), pixels(solution)
    assert (solution.steps, solution.maze.assumptions, drawing.size) == (photo.steps, (), photo.image.size)
    assert np.abs(np.diff(route, axis=0)).max() == 1
    assert (np.asarray(drawing.convert("RGB"))[tuple(route.T)] == ROUTE).all(axis=1).mean() > 0.85


@pytest.mark.parametrize("tilt", [0, 11])
def test_arrows_give_the_direction(tilt):
    downwards = set()
    for seed in range(2000, 2003):
        sheet = worksheet(random.Random(seed), "arrows")
        route = pixels(solve(parse(encoded(sheet.image.rotate(tilt, Image.Resampling.BILINEAR, fillcolor="#fafaf5")))))
        assert (route[0, 0] < route[-1, 0]) == (sheet.ends[0, 0] < sheet.ends[1, 0])
        downwards.add(bool(route[0, 0] < route[-1, 0]))
    assert downwards == {True, False}


def test_a_small_arrow_in_a_photo_gives_the_direction():
    assert verdict(random_photo(1012)) == "exact"


def test_no_path_without_a_grid_says_what_was_seen_and_what_to_add():
    (note,) = parse(encoded(round_maze(1, cut=True))).assumptions
    assert all(words in note for words in ("the gap at", "may have misread", "start=", "goal=", "wall="))


@pytest.fixture(scope="module", params=[0, 8], ids=["flat", "tilted"])
def dotted(request):
    """7 × 9 rooms, with a gap at the top and at the bottom, a yellow dot and a purple one."""
    open_ = room_maze(random.Random(4), 7, 9)
    open_[0, 3] = open_[-1, 13] = True
    image = draw_grid(open_, 3, 24, margin=40, markers=[((3, 11), "#e0d000", 0.6), ((9, 5), "#9020d0", 0.6)])
    return encoded(image.rotate(request.param, Image.Resampling.BICUBIC, fillcolor="white"))


@pytest.mark.parametrize(
    ("start", "goal", "rooms"),
    [
        ("bottom", "top", ((6, 6), (0, 1))),
        ("Yellow", "purple", ((1, 5), (4, 2))),
        ("lower left", "top-right", ((6, 0), (0, 8))),
    ],
)
def test_ends_are_named_by_place_or_colour(dotted, start, goal, rooms):
    maze = parse(dotted, start=start, goal=goal)
    assert (maze.start, *maze.goals) == rooms


def test_the_centre_of_a_round_maze():
    image = round_maze(2)
    assert np.abs(np.subtract(parse(encoded(image), start="centre", goal="top").start, image.width / 2)).max() < 20


@pytest.mark.parametrize(("end", "words"), [("sideways", "top-left.*green"), ("green", "no maze with green marked")])
def test_an_end_that_is_not_there_is_refused(end, words):
    with pytest.raises(MazeError, match=words):
        parse(encoded(round_maze(2, width=10)), start=end)


def test_a_screenshot_of_text_asks_for_the_text():
    screen = Image.new("RGB", (400, 420), "#1e1e1e")
    draw = ImageDraw.Draw(screen)
    for (row, col), is_open in np.ndenumerate(room_maze(random.Random(1), 8, 10)):
        draw.text((20 + 15 * col, 20 + 22 * row), "." if is_open else "#", "#dddddd", font_size=18)
    with pytest.raises(MazeError, match=r"looks like a screenshot of text.*paste the text"):
        parse(encoded(screen))


def test_a_crossword_is_no_maze():
    page = Image.new("L", (300, 300), "white")
    draw, rng = ImageDraw.Draw(page), random.Random(1)
    for row, col in np.ndindex(11, 11):
        draw.rectangle([18 + 24 * col, 18 + 24 * row, 42 + 24 * col, 42 + 24 * row], 255 * (rng.random() > 0.2), 0)
    with pytest.raises(MazeError, match="no maze"):
        parse(encoded(page))
