"""The daily's work that runs in a worker: making boards, drawing them, and writing an export."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import Literal

from bot.core.layout import zipped
from bot.core.reply import File
from bot.features.daily.games import game_of
from solver.internal import (
    Puzzle,
    Recipe,
    Text,
    best_route,
    make_any_twisted,
    make_classic,
    make_puzzle,
    make_twisted,
    puzzle_of,
)

Style = Literal["twists", "mixed", "classic"]  # stored
Row = tuple[date, int, int, str | None, int, str, str, str]  # a `Record`, whose module loads SQLAlchemy

_HEADER = ("date", "puzzle", "user_id", "name", "points", "tries", "presses", "par")
# Where a spreadsheet would see a formula begin. In much of Europe it splits a row at semicolons, even within quotes.
_FORMULA_START = re.compile(r"""(?: ^ | (?<=[;\t\r\n]) ) (?= [\s"]* [-+=@－＋＝＠] )""", re.VERBOSE)


def daily_board(style: str, day: date, seed: int) -> Puzzle:
    return make_twisted(day, seed) if style == "twists" else practice_board(style, day.weekday(), seed)


def daily_boards(orders: Sequence[tuple[str, date, int]]) -> list[Puzzle]:
    return [daily_board(*order) for order in orders]


def practice_board(style: str, weekday: int, seed: int) -> Puzzle:
    if style == "classic":
        return make_classic(seed)
    return make_any_twisted(weekday, seed) if style == "twists" else make_puzzle(weekday, seed)


def made_board(recipe: Recipe, max_cells: int) -> Puzzle:
    return puzzle_of(recipe.make(max_cells))


def way_on(layout: str, route: str, actions: str) -> str:
    """A best route from where a game stands."""
    game = game_of(layout, route, actions)
    return best_route(game.board, game.state) or ""


def board_picture(layout: str, route: str = "") -> File:
    from solver.internal.pictures import draw_board  # Pillow is slow to import, and only workers need it

    if route:
        return File(
            "route.png", draw_board(layout, route), Text("The last board, with its best route in numbered arrows.")
        )
    rows = layout.split()
    description = Text("The board, {rows} by {cols}: a face, and a chequered exit.", rows=len(rows), cols=len(rows[0]))
    return File("board.png", draw_board(layout), description)


def results_file(rows: Sequence[Row], upload_limit: int) -> File:
    """A CSV that a spreadsheet opens as UTF-8, zipped if it must be."""
    writer = csv.writer(table := io.StringIO())
    writer.writerow(_HEADER)
    for day, number, user_id, name, points, layout, route, actions in rows:
        game = game_of(layout, route, actions)
        as_text = _FORMULA_START.sub("'", name or "")
        writer.writerow([day, number, user_id, as_text, points, game.try_number, game.best_presses, game.par])
    file = File("daily.csv", table.getvalue().encode("utf-8-sig"))
    return file if len(file.data) <= upload_limit else zipped(file)
