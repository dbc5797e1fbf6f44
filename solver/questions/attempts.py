"""The answers that students hand in, from how they are written."""

import re
from dataclasses import dataclass

from solver.model.cells import Cell
from solver.model.errors import MazeError
from solver.model.text import Text
from solver.rules.limits import LimitError
from solver.rules.values import CELL, answers_in
from solver.rules.ways import DIAGONAL, DOWN, KNIGHT, LEFT, RIGHT, SIGNS, STEPS, STRAIGHT, UP

MAX_ATTEMPTS, MAX_MOVES = 500, 100_000
_QUOTED = 30  # characters of a name, or of what could not be read

_WORDS = {
    **dict.fromkeys(["up", "north", "^", "↑", "⬆", "上", "北"], UP),
    **dict.fromkeys(["right", "east", ">", "→", "➡", "右", "东", "東"], RIGHT),
    **dict.fromkeys(["down", "south", "v", "↓", "⬇", "下", "南"], DOWN),
    **dict.fromkeys(["left", "west", "<", "←", "⬅", "左", "西"], LEFT),
    **dict(zip(["northeast", "southeast", "southwest", "northwest"], DIAGONAL, strict=True)),
    **{sign: way for way, sign in enumerate(SIGNS) if way not in STRAIGHT},
}
_ALPHABETS = ("urdl", "nesw", "wdsa")  # each clockwise from up
_FILLER = r"then|and|go|move|times|steps?|cells?|然后|再|向|往|走|步|格|次|[x×(\[\])（）\"'.。\ufe0f-]"
_TOKEN = re.compile(
    rf"(?P<filler>->|=>)|(?P<word>{'|'.join(map(re.escape, sorted(_WORDS, key=len, reverse=True)))})"
    rf"|(?P<count>\d{{1,6}})|(?P<gap>[\s,，、/|]+)|{_FILLER}|(?P<letter>.)"
)
_BETWEEN_CELLS = r"[\s,，;；>→=\[\].-]*"
_DRAWN = r"drawn|[^\w\s]|[xo]"


@dataclass(frozen=True)
class Attempt:
    """It has ways or cells, or neither if it is drawn in the maze."""

    name: str = ""
    ways: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()  # as the student counts them


def read_attempts(written: str, *, diagonals: bool) -> list[Attempt]:
    """Each may come after a name."""
    parts = answers_in(written)
    if len(parts) > MAX_ATTEMPTS:
        raise LimitError(
            Text("That is too many answers: {count:,}, and the limit is {limit}.", count=len(parts), limit=MAX_ATTEMPTS)
        )
    attempts, room = [], MAX_MOVES
    for part in parts:
        attempts.append(_named(part, diagonals, room))
        room -= len(attempts[-1].ways)
    return attempts


def _named(text: str, diagonals: bool, room: int) -> Attempt:
    name, colon, rest = text.replace("：", ":").rpartition(":")
    first, _, after_first = text.partition(" ")
    readings = [(name, rest)] if colon else [("", text), (first, after_first)]
    if not colon and first.istitle() and first.lower() not in _WORDS and len(first) > 1 and first.isalpha():
        readings.reverse()  # Ned and Lulu are people
    for name, route in readings:
        name, route = name.strip().replace("`", "'")[:_QUOTED], route.strip().lower()
        if ways := _ways(route, diagonals, room):
            return Attempt(name, ways=ways)
        if cells := _cells(route):
            return Attempt(name, cells=cells)
        if re.fullmatch(_DRAWN, route):
            return Attempt(name)
    raise MazeError(
        Text(
            "I cannot read {answer} as a route. Write its moves, as in DDRR, or its cells, as in (0,0) (1,0).",
            answer=repr(text[:_QUOTED]),
        )
    )


def _cells(text: str) -> tuple[Cell, ...]:
    if not re.fullmatch(_BETWEEN_CELLS, re.sub(CELL, "", text)):
        return ()
    return tuple((int(first), int(second)) for first, second in re.findall(CELL, text))


def _ways(text: str, diagonals: bool, room: int) -> tuple[int, ...]:
    """`DDR`, `down down right`, `↓↓→`, `D2 R` or `2D R`. With diagonals, `DR DR R` is three moves."""
    tokens = [(match.lastgroup, match[0]) for match in _TOKEN.finditer(text)]
    letters = {token for kind, token in tokens if kind == "letter"}
    alphabet = next((alphabet for alphabet in _ALPHABETS if letters <= set(alphabet)), None)
    if alphabet is None or text == "*":
        return ()
    counts_lead = next((kind for kind, _ in tokens if kind in ("word", "letter", "count")), "") == "count"
    groups, times = [list[int]()], 1
    last: list[int] = []
    for kind, token in tokens:
        if kind in ("gap", "filler"):
            groups.append([])
        elif kind == "count" and counts_lead:
            times = int(token)
        elif kind == "count":
            groups[-1] += last * (int(token) - 1)
        elif kind:
            last = [_WORDS[token] if kind == "word" else alphabet.index(token)]
            groups[-1] += last * times
            times = 1
        if (room := room - (int(token) if kind == "count" else kind in ("word", "letter"))) < 0:
            raise LimitError(Text("That is too many moves to check: the limit is {limit:,}.", limit=MAX_MOVES))
    if diagonals and sum(map(bool, groups)) > 1 and all(len(group) <= 2 for group in groups):
        groups = [*map(_as_diagonal, groups)]
    return tuple(way for group in groups for way in group)


def _as_diagonal(ways: list[int]) -> list[int]:
    if len(ways) != 2 or not all(way in STRAIGHT for way in ways):
        return ways
    (down, right), (more_down, more_right) = (STEPS[way] for way in ways)
    step = down + more_down, right + more_right
    return [STEPS.index(step)] if step in STEPS[DIAGONAL.start : KNIGHT.start] else ways
