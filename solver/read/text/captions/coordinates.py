"""Ends that a text gives by their coordinates: in prose, in JSON, or in a program's variables."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.model.cells import Cell
from solver.read.text.captions.vocabulary import any_word

_NEARLY_EVEN = 0.1


class Places(NamedTuple):
    """Two pairs of numbers, of which one may be missing, and what is known or usual about reading them."""

    start: Cell | None
    goal: Cell | None
    xy: bool = False  # whether the column usually comes first
    order_is_known: bool = False
    base: int | None = None  # what they count from, where that is all but sure, as in code
    sure: bool = True  # that they are this maze's ends at all

    def base_usual(self, base: int) -> float:
        """Bare numbers count from 0 only a little more often than from 1."""
        return (base == 0) * _NEARLY_EVEN if self.base is None else base == self.base


class _Mention(NamedTuple):
    at: int
    pair: Cell
    axes: str  # "x" for x and y, "row" for a row and a column, or empty


_NUMBER = r"[\"']?(\d{1,6})(?:\.0+)?[\"']?(?![\w.]|\s*[-+*/]\s*\w)"
_KEY = r"(?:[\"'.]?([a-z]{1,6})[\"']?\s*[:=]\s*)?"
_PAIR = rf"{_KEY}{_NUMBER}\s*[,\s]\s*{_KEY}{_NUMBER}"
_BRACKETED = r"[(\[{] ?(\d{1,6}) ?, ?(\d{1,6}) ?[)\]}]"
_FROM_TO = re.compile(rf"(?:from|de|desde|von|从|от)\b\D{{0,20}}{_BRACKETED}\D{{1,30}}{_BRACKETED}", re.IGNORECASE)
_CALL = re.compile(
    r"(?:solve|path|search|maze|bfs|dfs|star)\w*\((?:[a-z_]\w*, ?){0,2}"  # a call that searches,
    + r", ?".join([r"(?:(?:new )?\w*[(\[{])?(\d{1,4}), ?(\d{1,4})[)\]}]?"] * 2)  # with two places
    + r"[,)]",
    re.IGNORECASE,
)
_X_IS_THE_ROW = re.compile(r"\[[\w.>-]{0,12}x\w?\]\[[\w.>-]{0,12}y\w?\]", re.IGNORECASE)
_COUNTED_FROM_ONE = re.compile(r"(?:1|one)[- ](?:based|indexed)|(?:count|number)\w* from 1\b", re.IGNORECASE)
_AXIS = r"x|y|row|col(?:umn)?|r|c|i|j"
_SHORT_NAMES = {"start": "s|st", "goal": "e|t|g|f|ed"}
_NEAR = 400  # characters from the grid, within which a name surely speaks of it


@functools.cache
def _patterns(end: str) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """An end with a pair, `start = (1, 2)`; with one number, `startX = 1`; and with two names, `sx, sy = 1, 2`."""
    name = rf"(?<![a-z])(?:{any_word(end)})(?:[_ ]?(?:pos(?:ition)?|point|cell|node|coord\w*|loc\w*|state))?"
    lead = (
        r"[\"']?(?:\[\d?\])?\s*"  # a key's quote, or an array's brackets;
        r"(?:: ?[\w\[\], ]{1,20}=|:=|[=:为是]|is at|is|at)?\s*"  # a type, and what assigns;
        r"(?:new )?(?:[\w.:]{1,20}(?:\[\])? ?(?=[({]))?"  # a constructor
    )
    word_begins = r"(?<![a-z])(?=[^\W\d_])"  # spares the long alternatives a try at every other place
    axis = rf"{word_begins}(?:(?:{name}|\b(?:{_SHORT_NAMES[end]})(?=[xyrc]))[_.]?({_AXIS})|\b({_AXIS})_?{name})"
    return (
        re.compile(rf"{word_begins}{name}{lead}[(\[{{]?\s*{_PAIR}(?!\s*,\s*\d)", re.IGNORECASE),
        re.compile(rf"(?:{axis})[\"']?\s*(?::=|[:= ])\s*{_NUMBER}(?!\s*,\s*\d)", re.IGNORECASE),
        re.compile(rf"{axis}, ?\w+ ?= ?\(?{_NUMBER}, ?{_NUMBER}", re.IGNORECASE),
    )


def named_places(before: str, after: str) -> Places | None:
    """Of several mentions, those nearest to the grid."""
    text, grid = f"{before}\n{after}", len(before)
    if not re.search(r"\d", text):  # which spares compiling the patterns
        return None
    starts, goals = (sorted(_mentions(text, end), key=lambda found: abs(found.at - grid)) for end in ("start", "goal"))
    base = int(bool(_COUNTED_FROM_ONE.search(text)))
    if not (starts and goals) and (match := _FROM_TO.search(text) or _CALL.search(text)):
        a, b, c, d = map(int, match.groups())
        return Places((a, b), (c, d), base=base, sure=match.re is _FROM_TO)
    if not (nearest := starts[:1] + goals[:1]):
        return None
    axes = nearest[0].axes
    one_each = all(len({found.pair for found in mentions}) <= 1 for mentions in (starts, goals))
    return Places(
        starts[0].pair if starts else None,
        goals[0].pair if goals else None,
        xy=axes == "x" and not _X_IS_THE_ROW.search(text),
        order_is_known=axes == "row",
        base=base,
        sure=one_each and all(abs(found.at - grid) < _NEAR for found in nearest),
    )


def _mentions(text: str, end: str) -> Iterator[_Mention]:
    with_pair, with_one, with_two = _patterns(end)
    for match in with_pair.finditer(text):
        yield _mention(match.start(), match[1], int(match[2]), int(match[4]))
    for match in with_two.finditer(text):
        yield _mention(match.start(), match[1] or match[2], int(match[3]), int(match[4]))
    singles = [(match.start(), (match[1] or match[2]).lower(), int(match[3])) for match in with_one.finditer(text)]
    for (at, axis, first), (_, other_axis, second) in zip(singles[::2], singles[1::2], strict=False):
        if axis != other_axis:
            yield _mention(at, axis, first, second)


def _mention(at: int, first_axis: str | None, first: int, second: int) -> _Mention:
    """With x before y, and a row before a column."""
    axis = (first_axis or " ")[0].lower()
    pair = (second, first) if axis in "ycj" else (first, second)
    return _Mention(at, pair, "x" if axis in "xy" else "row" if axis in "rcij" else "")
