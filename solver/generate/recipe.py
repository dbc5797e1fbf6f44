"""All that a generated maze is made from, so that it can be made again."""

from dataclasses import dataclass

import numpy as np

from solver.generate import carvers, fitting
from solver.generate.algorithms import GENERATORS
from solver.generate.dice import Dice, new_dice
from solver.generate.difficulty import CANDIDATES, LEVELS, Course, Figures, pick
from solver.generate.outlines import Outline
from solver.generate.outlines.lettering import Lettering
from solver.generate.outlines.pictured import Silhouette
from solver.generate.outlines.shapes import SHAPES, Shape
from solver.generate.rooms import Cells
from solver.model.cells import Mask, cell_of, points
from solver.model.errors import MazeError, check_size
from solver.model.grid import Grid
from solver.model.maze import Maze, grid_of
from solver.model.text import Listed, Text

BAD_BRAID = Text("braid is the share of dead ends to open, from 0 to 1, as in braid=0.3.")
PICTURED = "picture"  # what the shape is called when it came as one

_RANDOM_SEEDS = 1_000_000  # so that one is short enough to retype
_QUOTED = 80  # characters of an unknown name
_OUTLINE_PASSES = 2  # the work of fitting a maze into an outline, in passes over its cells
_MOST_CANDIDATE_EFFORT = 5_000_000  # a little over 1000 × 1000 rooms, and 200 MB
_MOST_OUTLINE_ROOMS = 1_000_000  # so that its text is never zipped in chat, where `Solve` reads it back


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    algorithm: str
    seed: int
    braid: float = 0.0
    difficulty: str | None = None
    outline: Outline | None = None

    def check(self, max_cells: int) -> None:
        """Refuse at once whatever can be refused without carving."""
        rows, cols = self.rows, self.cols
        if min(rows, cols) < 1 or rows * cols < 2:
            raise MazeError(
                Text("A maze needs at least 2 rooms, and {rows} × {cols} has fewer. Try 10x15.", rows=rows, cols=cols)
            )
        if self.algorithm not in GENERATORS:
            raise MazeError(
                Text(
                    "There is no generator called {name}. There are {names}.",
                    name=repr(self.algorithm),
                    names=Listed(list(GENERATORS)),
                )
            )
        if not 0 <= self.braid <= 1:
            raise MazeError(BAD_BRAID)
        if self.difficulty not in (None, *LEVELS):
            raise MazeError(Text("difficulty is {levels}.", levels=Listed(list(LEVELS), style="or")))
        check_size(2 * rows + 1, 2 * cols + 1, max_cells)
        GENERATORS[self.algorithm].check(rows, cols)
        if self.outline and rows * cols > _MOST_OUTLINE_ROOMS:
            raise MazeError(Text("A shape or a word takes at most {most:,} rooms.", most=_MOST_OUTLINE_ROOMS))
        if self.difficulty and GENERATORS[self.algorithm].effort(rows, cols) > _MOST_CANDIDATE_EFFORT:
            raise MazeError(Text("That maze is too large to choose by difficulty. Leave that out, or make it smaller."))

    @property
    def effort(self) -> int:
        """The work of making it, as the cells of a plain maze that would take as long. It must pass `check`."""
        effort = GENERATORS[self.algorithm].effort(self.rows, self.cols)
        return effort * (_OUTLINE_PASSES if self.outline else 1) * (CANDIDATES if self.difficulty else 1)

    @property
    def word(self) -> str | None:
        return " ".join(self.outline.words) if isinstance(self.outline, Lettering) else None

    @property
    def shape(self) -> str | None:
        if isinstance(self.outline, Shape):
            return self.outline.name
        return PICTURED if self.outline and not self.word else None

    def words(self) -> str:
        """What `!maze` reads back as this recipe. Posted buttons keep this format for ever."""
        braid = f"braid={self.braid:.6f}".rstrip("0").rstrip(".") if self.braid else None
        shape, word = self.shape and f"shape={self.shape}", self.word and f"word={self.word.replace(' ', '_')}"
        parts = f"{self.rows}x{self.cols}", self.algorithm, f"seed={self.seed}", braid, self.difficulty, shape, word
        return " ".join(filter(None, parts))

    def make(self, max_cells: int) -> Maze:
        self.check(max_cells)
        inside, dice = self._rooms(), new_dice(self.seed)
        start, goal = ((1, 1), (2 * self.rows - 1, 2 * self.cols - 1)) if inside is None else fitting.far_ends(inside)
        if self.difficulty:
            level, course = LEVELS[self.difficulty], Course(start, goal, self.effort)
            grid = pick(level, course, lambda dice: self._carve(inside, dice), dice, perfect=not self._braid_share)
        else:
            grid = self._carve(inside, dice)
        grid &= 1  # a sealed wall becomes a plain one
        open = grid.view(np.bool_)
        open.flags.writeable = False
        return Maze(Grid(open, start, points(goal)), notation="block")

    def figures_of(self, maze: Maze) -> Figures:
        """Of the maze that this recipe made."""
        grid = grid_of(maze)
        return Course(grid.start, cell_of(grid.goals[0]), self.effort).figures(grid.open.view(np.uint8))

    @property
    def _braid_share(self) -> int:
        """As precise as `words` is."""
        return round(self.braid * carvers.BRAID_SCALE)

    def _rooms(self) -> Mask | None:
        if not self.outline:
            return None
        inside = self.outline.rooms(self.rows, self.cols)
        if np.count_nonzero(inside) < 2:
            raise MazeError(
                Text(
                    "That shape is too thin for {rows} × {cols} rooms. Use a filled shape, or ask for more rooms.",
                    rows=self.rows,
                    cols=self.cols,
                )
            )
        return fitting.in_one_piece(inside, self.effort)

    def _carve(self, inside: Mask | None, dice: Dice) -> Cells:
        grid = GENERATORS[self.algorithm].carve(self.rows, self.cols, dice, self.effort)
        if inside is not None:
            fitting.cut_to(grid, inside, dice, self.effort)
        if share := self._braid_share:
            carvers.open_dead_ends.sized(self.effort)(grid.ravel(), self.rows, self.cols, dice, share)
        return grid


def outline_of(shape: str | bytes | None, word: str | None) -> Outline | None:
    """`shape` is a name, or the bytes of a picture."""
    if word is not None:
        if shape is not None:
            raise MazeError(Text("A maze has one outline. Give a shape or a word, not both."))
        return Lettering.of(str(word))
    if shape is None:
        return None
    if isinstance(shape, bytes | bytearray):
        return Silhouette(bytes(shape))
    if shape == PICTURED:
        raise MazeError(Text("That maze was shaped by a picture. Give the same picture again."))
    if str(shape).lower() not in SHAPES:
        raise MazeError(
            Text(
                "There is no shape called {name}. Use {names}, or give a picture whose dark part is the shape.",
                name=repr(shape)[:_QUOTED],
                names=Listed(SHAPES, style="or"),
            )
        )
    return Shape(shape.lower())


def random_seed() -> int:
    import secrets  # slow to import, and solving needs no seed

    return secrets.randbelow(_RANDOM_SEEDS)
