"""Discord's markup as a terminal can show it."""

import re
from datetime import UTC, datetime

from babel.dates import format_datetime

from bot.core.markdown import user_mention, voice_of
from solver.internal import FENCE, Text

_FENCE_LINE = re.compile(f"^{FENCE}(?:text)?$\n?", re.MULTILINE)
_TIMESTAMP = re.compile(r"<t:(\d+):\w>")
_MARKUP = re.compile(
    r"""
    \\(?P<escaped>.)
    | `(?P<code>[^`\n]+)`    # in which nothing is markup
    | \*\*                   # bold
    | ^(?:-\#|\#\#+)[ ]      # small print, or a heading
    | \u200b                 # which kept a mention from pinging
    """,
    re.VERBOSE | re.MULTILINE,
)


def readable(markdown: str, reader_id: int) -> str:
    """Code blocks stay as they are."""
    parts = _FENCE_LINE.split(markdown)
    parts[::2] = (_without_markup(part, reader_id) for part in parts[::2])
    return "".join(parts).rstrip("\n")


def _without_markup(text: str, reader_id: int) -> str:
    text = _TIMESTAMP.sub(lambda match: _local_time(int(match[1])), text)
    text = text.replace(str(user_mention(reader_id)), str(Text("you")))
    return _MARKUP.sub(lambda match: match["escaped"] or match["code"] or "", text)


def _local_time(timestamp: int) -> str:
    return format_datetime(datetime.fromtimestamp(timestamp, UTC).astimezone(), "EEE HH:mm", locale=voice_of().locale)
