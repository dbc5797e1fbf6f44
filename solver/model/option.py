"""What a user can choose. One declaration gives an option its chat word, its slash option, its flag and its help."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, Generic, TypeVar, overload

from solver.model.text import Text

T = TypeVar("T")
_QUOTES = "\"'`"


class Way(Flag):
    """The ways in that offer an option."""

    WORDS = auto()
    SLASH = auto()
    FLAG = auto()
    CHAT = WORDS | SLASH
    ALL = CHAT | FLAG


@dataclass(frozen=True)
class Option(Generic[T]):
    name: str
    help: Text
    parse: Callable[[str], T]  # raises MazeError
    kind: type = str  # of a slash option's value; `bool` makes it a switch
    placeholder: str = ""  # that stands for the value in help
    aliases: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()  # the default first
    bounds: tuple[float, float] | None = None
    value_pattern: str = r"\S*"  # where the value ends, after `name=`
    bare_pattern: str = ""  # a value that is written without the name
    keeps_first: bool = False  # usually the last mention counts
    ways: Way = Way.ALL
    implied: str = ""  # the value of the name alone, for an option that is no switch

    @property
    def is_switch(self) -> bool:
        return self.kind is bool

    def given(self, value: T) -> str:
        """As it is typed, so that reading it back gives `value`."""
        if value is True:
            return self.name
        text = spelling(value).replace("\n", ";")
        if any(map(str.isspace, text)) or (len(text) > 1 and text[0] in _QUOTES):
            quote = next((quote for quote in _QUOTES if quote not in text), "")
            text = quote + text + quote
        return f"{self.name}={text}"


def spelling(value: object) -> str:
    """A value as it is typed: `true`, `1,2`, `1,2;3,4` or `~:5,%:2`."""
    match value:
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.12f}".rstrip("0").removesuffix(".")
        case Mapping():
            return ",".join(f"{key}:{spelling(item)}" for key, item in value.items())
        case tuple() | list():
            return (";" if value and isinstance(value[0], tuple | list) else ",").join(map(spelling, value))
    return str(value)


def switch(name: str, help: Text, ways: Way = Way.ALL) -> Option[bool]:
    return Option(name, help, _is_on, bool, bare_pattern=rf"{name}(?: *= *(?:true|false))?(?![a-z0-9])", ways=ways)


def _is_on(word: str) -> bool:
    return not word.lower().endswith("false")


@dataclass(frozen=True)
class Options:
    """The options that were given. One that was not is absent: its default belongs to whatever uses it."""

    values: Mapping[str, Any] = field(default_factory=dict)  # by name, so that they can go to a worker

    @classmethod
    def parsed(cls, table: "Table", written: Mapping[str, object]) -> "Options":
        """From flags or slash options, where None or nothing means not given."""
        given = [option for option in table if written.get(option.name) not in (None, "")]
        return cls({option.name: option.parse(str(written[option.name])) for option in given})

    @overload
    def get(self, option: Option[T]) -> T | None: ...

    @overload
    def get(self, option: Option[T], default: T) -> T: ...

    def get(self, option: Option[T], default: T | None = None) -> T | None:
        value: T | None = self.values.get(option.name, default)
        return value

    def having(self, option: Option[T], value: T) -> "Options":
        return Options({**self.values, option.name: value})

    def spelled(self, table: "Table") -> str:
        """As they are typed, in the table's order."""
        return " ".join(option.given(self.values[option.name]) for option in table if option.name in self.values)

    def __or__(self, later: "Options") -> "Options":
        return Options({**self.values, **later.values})


Table = tuple[Option[Any], ...]


def offered(table: Table, way: Way) -> Table:
    return tuple(option for option in table if way in option.ways)
