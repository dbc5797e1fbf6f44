"""Each kernel, held equal to the search over states."""

import contextlib
import itertools
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from solver import Maze, Rules, distances, generate, parse, solve
from solver.model.geometry import ROOMS
from solver.model.maze import grid_of
from solver.rules.limits import Budget, LimitError
from solver.rules.rulebook import ClashError
from solver.rules.space import Space
from solver.search import finished, search, tabled, tuned
from solver.search.algorithms import explorer_for
from solver.search.fields import find_regions
from solver.search.replay import replay
from solver.search.tuned import breaks, costs, octile, room, turns
from tests.mazes import scattered, snake
from tests.solver.rules.reference import ROUNDS, maze_of, random_rows

TABLED = [
    ({"moves": "8"}, ""),
    ({"moves": "8", "corners": "cut"}, ""),
    ({"octile": True}, ""),
    ({"moves": "knight"}, ""),
    ({"moves": "DRU"}, ""),
    ({"wrap": True}, ""),
    ({"costs": {"~": 4, ",": 0.5, "_": 0}}, "~~,_"),
    ({"costs": {"~": 3}, "paystart": True}, "~~~E"),
    ({"turn": 2}, ""),
    ({"turn": 0.7, "facing": "U"}, ""),
    ({"breaks": 2}, "###"),
    ({"oneway": True}, "<>^v"),
    ({"floors": 2}, ""),
    ({"keys": "a:A,b:B"}, "aAAB"),
    ({"visit": "$", "via": (0, 0)}, "$"),
    ({"portals": "TU"}, "TTTUU"),
    ({"portals": "T", "jump": 2}, "TT"),
]
TUNED = {
    "octile": lambda random: Rules(octile=True),
    "costs": lambda random: Rules(),
    "breaks": lambda random: Rules(breaks=random.choice([1, 2, 5, 10**6])),
    "turn": lambda random: Rules(turn=random.choice([1, 3, 1000]), facing=random.choice([None, *"UDLR"])),
}


def by_states(grid, rules, algorithm="astar"):
    return finished(explorer_for(grid, algorithm, rules).run())


def told(walk):
    cells = (walk.route, walk.jumps, walk.wraps, walk.broken, walk.stops)
    return walk.found and (walk.steps, round(walk.cost, 9), walk.ways.tolist(), *(part.tolist() for part in cells))


def assert_same_search(grid, rules):
    for algorithm in ("astar", "dijkstra", "bfs"):
        quick, slow = search(grid, algorithm, rules), by_states(grid, rules, algorithm)
        assert told(quick.walk) == told(slow.walk)
        assert (algorithm == "bfs" and rules.breaks) or quick.seen.tolist() == slow.seen.tolist()
    assert tabled.run(grid, rules, aimed=True)


@pytest.mark.usefixtures("either_form")
def test_the_table_takes_up_the_same_states_and_finds_the_same_route(monkeypatch):
    monkeypatch.setattr(tabled, "COLLECTING_FROM", 0)
    random, pairs = Random(1), [*itertools.combinations_with_replacement(TABLED, 2)]
    for (one, some), (other, more) in pairs * (ROUNDS or 1):
        with contextlib.suppress(ClashError):
            assert_same_search(grid_of(maze_of(random_rows(random, some + more, 4, 6))), Rules(**one | other))


@pytest.mark.parametrize("rules", [Rules(turn=2), Rules(breaks=1), Rules(breaks=2, turn=1), Rules(moves="RD")], ids=str)
def test_the_table_knows_walls_that_are_lines(rules):
    for seed in range(ROUNDS or 3):
        assert_same_search(replace(grid_of(generate(4, 5, seed=seed, braid=0.5)), geometry=ROOMS), rules)


def test_the_table_floods_past_doors_as_the_states_do(monkeypatch):
    maze, rules = maze_of(["S.A.E", "a##.B", "..#b."]), Rules(keys=True)
    by_states = distances(maze, rules=rules).tolist()
    monkeypatch.setattr(tabled, "COLLECTING_FROM", 0)
    monkeypatch.delattr(Space, "stepping")
    assert distances(maze, rules=rules).tolist() == by_states


def random_grid(random, kind):
    open_, start, goal = scattered(
        random, random.randint(1, 15), random.randint(2, 15), random.choice([0, 0.1, 0.3, 0.4])
    )
    if kind != "costs":
        return grid_of(Maze.from_array(open_, start, goal))
    prices = np.random.default_rng(random.randrange(999)).integers(1, random.choice([2, 10, 128]), open_.shape)
    return grid_of(Maze.from_costs(prices * open_, start, goal))


def assert_cheapest(grid, rules):
    walk, best = tuned.find_walk(grid, rules), by_states(grid, rules).walk
    assert walk.found == best.found
    if walk.found:
        space = Space(grid, rules)
        played = replay(space, space.board.indices(walk.path[1:]), Budget(), by_cell=True)
        assert (tuple(walk.path[0]), played.finished) == (grid.start, True)
        assert [way for _, _, way in played.moves] == walk.ways.tolist()
        assert walk.cost == pytest.approx(best.cost) == sum(price for _, price, _ in played.moves)


@pytest.mark.usefixtures("either_form")
@pytest.mark.parametrize("kind", TUNED)
def test_a_tuned_kernel_finds_a_legal_route_as_cheap_as_any(kind, monkeypatch):
    monkeypatch.setattr(tuned, "TUNED_FROM", 0)
    random = Random(kind)
    for _ in range(ROUNDS or 60):
        assert_cheapest(random_grid(random, kind), TUNED[kind](random))


@pytest.mark.parametrize(("kind", "module"), [("octile", octile), ("costs", costs), ("turn", turns)])
def test_a_queue_that_fills_is_given_more_room(kind, module, monkeypatch):
    monkeypatch.setattr(tuned, "TUNED_FROM", 0)
    monkeypatch.setattr(module, "growing", lambda _: room.growing(1))
    random = Random(kind)
    for _ in range(ROUNDS or 15):
        assert_cheapest(random_grid(random, kind), TUNED[kind](random))


def test_a_jump_may_be_longer_than_one_scan():
    for seed in range(ROUNDS or 4):
        open_ = scattered(Random(seed), 6, 400, walls=0.004)[0]
        open_[0, 0] = open_[-1, -1] = True
        assert_cheapest(grid_of(Maze.from_array(open_, (0, 0), (5, 399))), Rules(octile=True))


def test_more_breaks_than_a_byte_holds():
    open_ = np.zeros((4, 300), bool)
    open_[0, [0, -1]] = True
    maze = Maze.from_array(open_, (0, 0), (0, 299))
    assert [solve(maze, rules=Rules(breaks=most)).steps for most in (297, 298)] == [None, 299]


def test_too_many_visits_are_refused(monkeypatch):
    monkeypatch.setattr(breaks, "MAX_VISITS", 500)
    with pytest.raises(LimitError, match="500 states"):
        solve(generate(20, 20, seed=1), rules=Rules(breaks=3))


@pytest.mark.parametrize("prices", [[0, 1], [1, 128], [1, 2.5], [1, 2**60]], ids=str)
def test_prices_that_no_bucket_holds_are_still_exact(prices):
    grid = grid_of(Maze.from_array(np.ones((32, 32), bool), (0, 0), (31, 31)))
    grid = replace(grid, numbers=np.random.default_rng(1).choice(prices, (32, 32)))
    assert search(grid).walk.cost == by_states(grid, Rules()).walk.cost


def test_what_was_explored_holds_the_route():
    solution = solve(generate(20, 20, seed=1, braid=1), rules=Rules(octile=True))
    explored = [*map(tuple, solution.explored.tolist())]
    assert len(explored) == len({*explored, *map(tuple, solution.path.tolist())})


@pytest.mark.parametrize("rules", [{"moves": 8}, {"octile": True}, {"turn": 1}, {"breaks": 1}, {"wrap": True}], ids=str)
def test_a_kernel_spends_nothing_of_the_limit_on_states(rules, monkeypatch):
    monkeypatch.delattr(Space, "stepping")
    maze = parse(snake(41))
    assert solve(maze, rules=Rules(**rules)).cost == pytest.approx(distances(maze, rules=Rules(**rules))[maze.goals[0]])


@pytest.mark.parametrize("corners", ["squeeze", "cut", "avoid"])
def test_regions_are_labelled_as_they_are_flooded(corners, monkeypatch):
    grid, rules = grid_of(Maze.from_array(*scattered(Random(1), 20, 20, 0.55))), Rules(moves=8, corners=corners)
    flooded = find_regions(grid, rules)
    monkeypatch.setattr("solver.search.fields._LABEL_FROM", 0)
    assert find_regions(grid, rules).tolist() == flooded.tolist()
