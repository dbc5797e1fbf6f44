"""Options as they are typed: `name=value`, or a line of bare option words."""

import re
from typing import Any, NamedTuple

from solver.model.errors import MazeError
from solver.model.option import Option, Table, Way, offered

_QUOTED = re.compile(r"^[`\"'“](.+)[`\"'”]$")
_PLAIN_WORD = re.compile(r"[a-z]{2,}|[^\x00-\u2fff]+")
_LISTS = ("via",)  # whose values add up
_BLANK = "；"  # stands where an option stood, so that the clauses around it stay apart


class Typed(NamedTuple):
    values: dict[str, Any]
    rest: str  # as long as the talk was


class TypedOptions:
    def __init__(self, table: Table) -> None:
        options = offered(table, Way.WORDS)
        self.by_name = {name: option for option in options for name in (option.name, *option.aliases)}
        self._name = re.compile(rf"(?<![a-z0-9_])(?:--)?({'|'.join(self.by_name)}) *([=＝]) *", re.I | re.A)
        bare = [f"(?P<{o.name}>{o.bare_pattern or o.name})" for o in options if o.bare_pattern or o.implied]
        self._bare_word = rf"(?:--)?(?:{'|'.join(bare)})"
        self._bare = re.compile(rf"[\s,{_BLANK}]*{self._bare_word}(?![a-z0-9])", re.I | re.A)

    def read(self, talk: str) -> Typed:
        """Raises `MazeError` for a bad value."""
        values: dict[str, Any] = {}
        return Typed(
            values, "\n".join(self._bare_words(self._named(line, values), values) for line in talk.split("\n"))
        )

    def read_among_talk(self, talk: str) -> Typed:
        """For a table with no frames, whose bare words count wherever they stand."""
        values: dict[str, Any] = {}

        def take(word: re.Match[str]) -> str:
            option = self.by_name[word.lastgroup or ""]
            if not (option.keeps_first and option.name in values):
                values[option.name] = option.parse(word[option.name])
            return " " * len(word[0])

        rest = self._named(talk, values, switches=False)  # a bare switch takes its own `=false`, and the last counts
        rest = re.sub(rf"(?<![a-z0-9]){self._bare_word}", take, rest, flags=re.I | re.A)
        return Typed(values, rest.replace(_BLANK, " "))

    def is_all_of(self, line: str) -> bool:
        try:
            values, rest = self.read(line)
        except MazeError:
            return False
        return bool(values) and not has_words(rest)

    def _named(self, line: str, values: dict[str, Any], *, switches: bool = True) -> str:
        pieces, done = [], 0
        for name in self._name.finditer(line):
            option = self.by_name[name[1].lower()]
            value = re.compile(r"\w*" if option.is_switch else option.value_pattern).match(line, name.end())
            if name.start() < done or not value or (option.is_switch and not switches):
                continue
            text = value[0][:-1] if len(value[0]) > 1 and value[0][-1] in ",;，；" else value[0]
            if _is_prose(option, text, spaced=" " in name[0]):
                continue
            parsed = option.parse(_QUOTED.sub(r"\1", text))
            values[option.name] = values.get(option.name, ()) + parsed if option.name in _LISTS else parsed
            pieces += [line[done : name.start()], _BLANK.ljust(value.end() - name.start())]
            done = value.end()
        return "".join([*pieces, line[done:]])

    def _bare_words(self, line: str, values: dict[str, Any]) -> str:
        """Only on a line that has nothing else: among other words, `dfs` or `wrap` may be denied or mere talk."""
        found, position = [], 0
        while word := self._bare.match(line, position):
            found.append((self.by_name[word.lastgroup or ""], word[word.lastgroup or 0]))
            position = word.end()
        if has_words(line[position:]):
            return line
        values.update((option.name, option.parse(option.implied or text)) for option, text in found)
        return " " * len(line)


def has_words(talk: str) -> bool:
    return bool(talk.replace(_BLANK, "").strip(" ,\t\n"))


def _is_prose(option: Option[Any], value: str, *, spaced: bool) -> bool:
    """`start = top left` and `diagonal=no` are sentences, for the frames."""
    if option.is_switch:
        return value.lower() not in ("true", "false")
    return spaced and bool(_PLAIN_WORD.match(value)) and value not in option.choices
