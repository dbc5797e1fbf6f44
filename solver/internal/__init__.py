"""What the bot may import beyond the public names. None of it is promised to anybody else."""

from solver.ask.request import Input, Request, mazes_in, reading_of, request_in, with_words
from solver.ask.response import Response, respond
from solver.draw.emoji import from_emoji, in_emoji
from solver.draw.text import draw_text
from solver.generate.algorithms import GENERATORS
from solver.generate.outlines.pictured import Silhouette, Tracing
from solver.generate.outlines.shapes import SHAPES
from solver.generate.recipe import PICTURED, Recipe
from solver.handout import Made, check_worksheet, draw_handout, make_all
from solver.locales import LANGUAGES, nearest_language, translations_of
from solver.model.errors import MAX_CELLS, NoMazeError, TooLargeError, WordedError
from solver.model.maze import grid_of, guesses_of
from solver.model.option import Option, Options, Table, Way, offered
from solver.model.text import (
    SOURCE_LANGUAGE,
    Code,
    Day,
    Joined,
    Listed,
    Phrase,
    Plural,
    Text,
    Verbatim,
    Voice,
    Weekday,
    lines,
    sentences,
)
from solver.options.making import COUNT, IN_EMOJI, MAKING, PDF, SHAPE, SVG, WORD, recipe_from
from solver.options.questions import QUESTION_OPTIONS
from solver.options.solving import ALGORITHM, BASIC_OPTIONS, EXPLORED, GIF, GOAL, IMAGE, SOLVING, START, WALL
from solver.puzzle import tiles
from solver.puzzle.board import EMOJI, Board
from solver.puzzle.game import FINISH_POINTS, PAR_POINTS, RESTART, SPARE_PRESSES, TRIES, UNDO, Game
from solver.puzzle.maker import MAX_BOARD_SIDE, Puzzle, make_classic, make_puzzle, puzzle_of
from solver.puzzle.par import best_route
from solver.puzzle.prints import board_prints, print_of
from solver.puzzle.twisted import make_any_twisted, make_twisted
from solver.questions import may_be_slow
from solver.questions.query import PATH
from solver.read.text.decode import decode, is_picture
from solver.read.text.find.fences import FENCE, split_fences
from solver.read.text.lookalikes import fold, full_width
from solver.search import ALGORITHMS, DEFAULT_ALGORITHM
from solver.terminal import drop_output, use_utf8
from solver.understand import is_chinese, understand
from solver.understand.quotes import report, shortened
from solver.understand.typed import TypedOptions

__all__ = [
    "ALGORITHM",
    "ALGORITHMS",
    "BASIC_OPTIONS",
    "COUNT",
    "DEFAULT_ALGORITHM",
    "EMOJI",
    "EXPLORED",
    "FENCE",
    "FINISH_POINTS",
    "GENERATORS",
    "GIF",
    "GOAL",
    "IMAGE",
    "IN_EMOJI",
    "LANGUAGES",
    "MAKING",
    "MAX_BOARD_SIDE",
    "MAX_CELLS",
    "PAR_POINTS",
    "PATH",
    "PDF",
    "PICTURED",
    "QUESTION_OPTIONS",
    "RESTART",
    "SHAPE",
    "SHAPES",
    "SOLVING",
    "SOURCE_LANGUAGE",
    "SPARE_PRESSES",
    "START",
    "SVG",
    "TRIES",
    "UNDO",
    "WALL",
    "WORD",
    "Board",
    "Code",
    "Day",
    "Game",
    "Input",
    "Joined",
    "Listed",
    "Made",
    "NoMazeError",
    "Option",
    "Options",
    "Phrase",
    "Plural",
    "Puzzle",
    "Recipe",
    "Request",
    "Response",
    "Silhouette",
    "Table",
    "Text",
    "TooLargeError",
    "Tracing",
    "TypedOptions",
    "Verbatim",
    "Voice",
    "Way",
    "Weekday",
    "WordedError",
    "best_route",
    "board_prints",
    "check_worksheet",
    "decode",
    "draw_handout",
    "draw_text",
    "drop_output",
    "fold",
    "from_emoji",
    "full_width",
    "grid_of",
    "guesses_of",
    "in_emoji",
    "is_chinese",
    "is_picture",
    "lines",
    "make_all",
    "make_any_twisted",
    "make_classic",
    "make_puzzle",
    "make_twisted",
    "may_be_slow",
    "mazes_in",
    "nearest_language",
    "offered",
    "print_of",
    "puzzle_of",
    "reading_of",
    "recipe_from",
    "report",
    "request_in",
    "respond",
    "sentences",
    "shortened",
    "split_fences",
    "tiles",
    "translations_of",
    "understand",
    "use_utf8",
    "with_words",
]
