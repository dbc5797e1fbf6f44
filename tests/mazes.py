"""Random mazes for tests, and the oracle that knows their answers. Nothing here uses the product."""

from pathlib import Path

import networkx as nx
import numpy as np

DATA = Path(__file__).parent / "data"


def sample(name):
    return (DATA / name).read_text(encoding="utf-8")


CLASSIC, SOLVED = sample("classic.txt"), sample("classic.solved.txt")


def graph_of(open_):
    graph = nx.grid_2d_graph(*open_.shape)
    graph.remove_nodes_from(map(tuple, np.argwhere(~open_).tolist()))
    return graph


def distance(open_, start, *goals):
    lengths = nx.single_source_shortest_path_length(graph_of(open_), start)
    return min((lengths[goal] for goal in goals if goal in lengths), default=None)


def room_maze(rng, rows, cols, loops=0.0, cut=False):
    """A closed (2 rows + 1) × (2 cols + 1) grid. `cut` walls off the first room's way to the last."""
    rooms = nx.grid_2d_graph(rows, cols)
    nx.set_edge_attributes(rooms, {edge: rng.random() for edge in rooms.edges}, "weight")
    tree = nx.minimum_spanning_tree(rooms)
    doors = list(tree.edges) + [edge for edge in rooms.edges if not cut and rng.random() < loops]
    if cut:
        way = nx.shortest_path(tree, (0, 0), (rows - 1, cols - 1))
        doors = [door for door in doors if set(door) != set(way[len(way) // 2 - 1 :][:2])]
    open_ = np.zeros((2 * rows + 1, 2 * cols + 1), bool)
    open_[1::2, 1::2] = True
    for (r1, c1), (r2, c2) in doors:
        open_[r1 + r2 + 1, c1 + c2 + 1] = True
    return open_


def scattered(rng, rows, cols, walls=0.3):
    """Obstacles on open ground, with no border, and two open cells to go between."""
    open_ = np.array([[rng.random() >= walls for _ in range(cols)] for _ in range(rows)])
    start, goal = (divmod(place, cols) for place in rng.sample(range(rows * cols), 2))
    open_[start] = open_[goal] = True
    return open_, start, goal


def as_text(open_, start, goal):
    cells = np.where(open_, ".", "#")
    cells[start], cells[goal] = "A", "B"
    return "".join("".join(row) + "\n" for row in cells)


def snake(side):
    """One corridor that winds through a side × side grid, as text. `side` is one more than a multiple of 4, plus 2."""
    open_ = np.zeros((side, side), bool)
    open_[1::2, 1:-1] = open_[2:-1:4, -2] = open_[4:-1:4, 1] = True
    return as_text(open_, (1, 1), (side - 2, side - 2))
