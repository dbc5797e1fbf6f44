"""When a server's day turns, and times and dates as people write them."""

import contextlib
import re
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from bot.core.errors import RefusalError
from bot.features.daily.zones import clock_of, label_of
from solver.internal import Text, fold, shortened

DAY = timedelta(days=1)
WEEK = 7 * DAY
GRACE = timedelta(minutes=15)  # after the day turns, in which a game that was begun can be finished
_DAYS_AGO = {"today": 0, "yesterday": 1}


class Schedule(NamedTuple):
    minute: int  # after local midnight
    zone: str

    def due(self, day: date) -> datetime:
        """When a day's board goes up. A doubled time counts the first time round, and a skipped one an hour on."""
        return datetime.combine(day, time(*divmod(self.minute, 60)), clock_of(self.zone)).astimezone(UTC)

    def local_date(self, now: datetime) -> date:
        return now.astimezone(clock_of(self.zone)).date()

    def day_at(self, now: datetime) -> date:
        """The last day that has come due."""
        day = self.local_date(now) + DAY
        while self.due(day) > now:
            day -= DAY
        return day

    def __str__(self) -> str:
        return f"{self.minute // 60}:{self.minute % 60:02} {label_of(self.zone)}"


def parse_time(text: str) -> int:
    """`9:00`, `21.30`, `0930`, `9am` or `noon`, as minutes after midnight."""
    typed = {"noon": "12pm", "midnight": "12am"}.get(text.strip().lower(), text.strip().lower())
    if match := re.fullmatch(r"(\d{1,2})(?:[:：.h]?(\d\d)(?::00)?|h)? ?(?:([ap])\.?m?\.?)?", typed):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return 60 * (hour % 12 + 12 * (half == "p") if half else hour) + minute
    raise RefusalError(Text("I cannot read the time {text}. Write it as 9:00, 21:30 or 9am.", text=shortened(text)))


def parse_day(text: str, today: date) -> date:
    """`2031-03-03`, with any mark between its parts, or `yesterday`."""
    typed = fold(text).strip().lower()
    if typed in _DAYS_AGO:
        return today - _DAYS_AGO[typed] * DAY
    if match := re.fullmatch(r"(\d{4})\D?(\d\d?)\D?(\d\d?)日?", typed):
        with contextlib.suppress(ValueError):
            return date(*map(int, match.groups()))
    unreadable = Text("I cannot read the date {text}. Write it as {example}, or as yesterday.")
    raise RefusalError(unreadable.filled(text=shortened(text), example=(today - DAY).isoformat()))


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY
