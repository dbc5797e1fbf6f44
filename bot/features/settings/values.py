"""A setting as an admin types it, checked."""

import re
import unicodedata
from collections.abc import Mapping

from bot.core.errors import RefusalError
from solver.internal import Code, Text, shortened

AUTO, DEFAULT, NONE, ALL = "auto", "default", "none", "all"
LONGEST_PREFIX = 5
MOST_CHANNELS = 50  # which still fit in a message
_TAKEN_BY_DISCORD = "/@#<:`\\"  # its client turns these into a menu or markup as they are typed
_CHANNEL = re.compile(r"<#(?P<id>[0-9]{1,20})>|#?(?P<name>[^\s,，、<#]+)")


def language_from(typed: str) -> str | None:
    return None if typed == AUTO else typed


def prefix_from(typed: str) -> str | None:
    prefix = unicodedata.normalize("NFKC", typed).strip()  # the router takes the full-width form too
    if prefix.lower() in (DEFAULT, NONE):
        return None if prefix.lower() == DEFAULT else ""
    if not 0 < len(prefix) <= LONGEST_PREFIX or " " in prefix or not prefix.isprintable():
        problem = Text("A prefix has 1 to {most} characters and no space, such as `?` or `m!`.", most=LONGEST_PREFIX)
    elif prefix[0] in _TAKEN_BY_DISCORD:
        problem = Text("A prefix cannot begin with {symbol}, which Discord uses itself.", symbol=Code(prefix[0]))
    elif prefix[-1].isalnum():  # it would run into the command's name
        problem = Text("A prefix must end with a symbol, as {example} does.", example=Code(f"{prefix}!"))
    else:
        return prefix
    raise RefusalError(problem)


def channels_from(typed: str, known: Mapping[int, str]) -> tuple[int, ...]:
    """Mentions or names. `known` has the server's channels by id, and is empty where the bot is no member."""
    if typed.strip().lower() in (ALL, DEFAULT):
        return ()
    channels = tuple(dict.fromkeys(channel for match in _CHANNEL.finditer(typed) for channel in _meant(match, known)))
    if not 0 < len(channels) <= MOST_CHANNELS:
        raise RefusalError(
            Text("Name 1 to {most} channels, as in `#mazes #homework`, or write `all`.", most=MOST_CHANNELS)
        )
    return channels


def _meant(match: re.Match[str], known: Mapping[int, str]) -> list[int]:
    if match["id"] and (int(match["id"]) in known or not known):
        return [int(match["id"])]
    word = (match["name"] or "").casefold()
    if named := [channel for channel, name in known.items() if word in (name.casefold(), str(channel))]:
        return named
    raise RefusalError(
        Text(
            "I find no channel {name} here. Type # and pick one from the list, or write `all`.",
            name=shortened(match[0]),
        )
    )
