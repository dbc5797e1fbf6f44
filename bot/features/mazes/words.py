"""What follows `!maze`, or the route in a button's id, as options."""

import re

from solver.internal import MAKING, SHAPES, WORD, Options, Phrase, TypedOptions, fold, report, shortened

_WORDS = TypedOptions(MAKING)
_NAMES = [option.name for option in MAKING]
# These ask for nothing more than `!maze` does, so they are not worth reporting.
_SMALL_TALK = re.compile(
    r"""\b(?:an?|the|one|and|with|as|in|of|for|me|us|i|you|can|could|want|need|make|give|generate|create|new|random
        |mazes?|rooms?|shaped|image|please|pls|plz|thanks?|hi|hey)\b
      | 请|谢谢|给我|来|生成|做|一?个|迷宫""",
    re.IGNORECASE | re.VERBOSE,
)
_MENTION = re.compile(r"<[@#][!&]?\d+>")  # whose digits are no size
_CHINESE = {
    **dict.fromkeys(("简单", "簡單", "容易"), "easy"),
    "中等": "medium",
    **dict.fromkeys(("困难", "困難"), "hard"),
    **dict.fromkeys(("圆形", "圓形"), "circle"),
    **dict.fromkeys(("心形", "爱心", "愛心"), "heart"),
    **dict.fromkeys(("星形", "五角星"), "star"),
}
_IN_CHINESE = re.compile(f"({'|'.join(_CHINESE)})的?")
_OPEN_WORD = re.compile(r"word[=:\s]+\S*$", re.IGNORECASE)
# Each is rewritten to the spelling that `TypedOptions` knows. A word's letters are matched first, to stay as they are.
_LOOSE = re.compile(
    rf"""\b(?:
        word [=:\s]+ (?P<letters>{WORD.value_pattern})
      | (?P<name>seed|braid|count|rows|cols) [=:\s]+ (?P<number>[-+]?\.?\d[\d.,]*)  # seed 1
      | (?P<size>\d+ \s* (?:[x×*]|by) \s* \d+)  # whose last number is no count
      | (?P<many>\d+) \s+ (?:mazes|worksheets?|pages)\b
      | (?:no|without) \s+ loops\b
      | (?:shape [=:\s]+)? (?P<shape>{"|".join(SHAPES)})\b  # heart
      | (?:size|algorithm|difficulty) [=:\s]+  # whose values need no name
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def options_in(text: str) -> tuple[Options, Phrase | None]:
    """Also the report of any words that it does not know."""
    text = _IN_CHINESE.sub(_in_english, _MENTION.sub(" ", fold(text)))
    text = _LOOSE.sub(_respelled, re.sub(" *= *", "=", text))
    values, rest = _WORDS.read_among_talk(text)
    left_over = [word.strip(".,;:!?") for word in rest.split()]
    unknown = [shortened(word) for word in left_over if any(map(str.isalnum, _SMALL_TALK.sub("", word)))]
    return Options(values), report(list(dict.fromkeys(unknown)), _NAMES)


def _in_english(match: re.Match[str]) -> str:
    """The letters of a `word` stay, to be refused as they are."""
    return match[0] if _OPEN_WORD.search(match.string, 0, match.start()) else f" {_CHINESE[match[1]]} "


def _respelled(match: re.Match[str]) -> str:
    if match["letters"] is not None:
        return f"word={match['letters']}"
    if match["shape"]:
        return f"shape={match['shape']}"
    if match["many"]:
        return f"count={match['many']}"
    return f"{match['name']}={match['number']}" if match["name"] else match["size"] or ""
