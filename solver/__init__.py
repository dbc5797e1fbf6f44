"""Read a maze however it was written, solve it, and get it back with the path marked.

The names in `__all__` are public and stay compatible. Everything else, submodules included, is private.
"""

from solver.draw.text import render
from solver.errors import MazeError
from solver.generate import generate
from solver.maze import Maze
from solver.read import parse
from solver.solution import Solution, solve

__all__ = ["Maze", "MazeError", "Solution", "generate", "parse", "render", "solve"]
