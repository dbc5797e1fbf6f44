"""The values that rules take, from how they are written. Chat, flags and the library all come through here."""

import re
from collections.abc import Sequence

from solver.model.cells import Cell
from solver.model.errors import MazeError
from solver.model.text import Listed, Text

DIRECTIONS = "URDL"  # clockwise
ARROWS = {"U": "^↑⬆", "R": ">→➡", "D": "v↓⬇", "L": "<←⬅"}
GAITS = ("4", "8", "knight")
CORNERS = ("squeeze", "cut", "avoid")  # by how many of the two cells beside a diagonal must be open
ROLLS = ("cells", "slides")
DIGITS, LABELS = "digits", "labels"
CELL = r"[(\[（]?\s*(-?\d{1,9})\s*[,，、]\s*(-?\d{1,9})\s*[)\]）]?"

_PRICE = r"\d{1,12}(?:\.\d{1,12})?"
_EMOJI_STYLE = dict.fromkeys([0xFE0E, 0xFE0F])  # invisible, and no part of a cell's symbol


def one_of(name: str, choices: Sequence[str], text: str) -> str:
    if text.lower() not in choices:
        listed = Listed(choices, style="or")
        raise MazeError(Text("{name} must be {choices}, not {given}.", name=name, choices=listed, given=repr(text)))
    return text.lower()


def whole(name: str, least: int, text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text) or int(text) < least:
        raise MazeError(Text("{name} needs a whole number from {least}, as in {name}=2.", name=name, least=least))
    return int(text)


def price(name: str, text: str) -> float:
    """An int if it is whole, so that sums stay exact."""
    if not re.fullmatch(_PRICE, text):
        raise MazeError(Text("{name} needs a price of 0 or more, as in {name}=2.", name=name))
    return int(number) if (number := float(text)).is_integer() else number


def symbols(name: str, text: str) -> str:
    if not (named := text.translate(_EMOJI_STYLE)):
        raise MazeError(Text("{name} needs one or more symbols of the maze, as in {name}=X.", name=name))
    return named


def moves(text: str) -> str:
    if text.lower() in GAITS:
        return text.lower()
    if letters := _letters(text):
        return "4" if len(letters) == len(DIRECTIONS) else letters
    raise MazeError(Text("moves must be 4, 8, knight, or some of the letters U, D, L and R, as in moves=RD."))


def order(text: str) -> str:
    if letters := _letters(text):
        return letters
    raise MazeError(Text("order needs the letters U, D, L and R, each once, as in order=DLRU."))


def facing(text: str) -> str:
    if len(letters := _letters(text)) == 1:
        return letters
    raise MazeError(Text("facing needs one of the letters U, D, L and R, as in facing=R."))


def base(text: str) -> int:
    return int(one_of("base", ("0", "1"), text))


def costs(text: str) -> str:
    if text.lower() == DIGITS:
        return DIGITS
    if not prices(text):
        raise MazeError(Text("costs needs the word digits, or symbols and their prices, as in costs=~:5,%:2."))
    return text.translate(_EMOJI_STYLE)


def prices(text: str) -> dict[str, float]:
    return {symbol: price("costs", number) for symbol, number in _pairs(text, _PRICE)}


def keys(text: str) -> bool | str:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if not key_pairs(text):
        raise MazeError(Text("keys stands alone, or pairs each key with its door, as in keys=K:D."))
    return text.translate(_EMOJI_STYLE)


def key_pairs(text: str) -> list[tuple[str, str]]:
    return _pairs(text, ".")


def portals(text: str) -> str:
    return LABELS if text.lower() == LABELS else symbols("portals", text)


def cells(name: str, text: str) -> tuple[Cell, ...]:
    if not re.search(CELL, text) or re.sub(CELL, "", text).strip(";；, "):
        raise MazeError(Text("{name} needs a row and a column, as in {name}=1,1 or {name}=1,1;2,3.", name=name))
    return tuple((int(row), int(col)) for row, col in re.findall(CELL, text))


def _letters(text: str) -> str:
    """Distinct directions, or nothing if that is not what `text` holds."""
    letters = re.sub(r"[,<>]", "", text.upper())
    return letters if set(letters) <= set(DIRECTIONS) and len(set(letters)) == len(letters) else ""


def _pairs(text: str, value: str) -> list[tuple[str, str]]:
    """`a:b,c:d`, where a symbol may itself be a comma or a colon."""
    pair, text = rf"(.)[:：]({value})(?:[,，]|$)", text.translate(_EMOJI_STYLE)
    return re.findall(pair, text) if re.fullmatch(f"(?:{pair})+", text) else []


def answers_in(written: str) -> list[str]:
    """One a line, or between semicolons. Lone cells are together one answer."""
    parts = [part.strip() for part in re.split(r"[\n;；]", written) if part.strip()]
    return [" ".join(parts)] if all(re.fullmatch(CELL, part) for part in parts) else parts
