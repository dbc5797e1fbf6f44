"""Time zones as people write them: an IANA name, an offset, a place, or a name such as Pacific Time.

The first look at a place takes half a second, so call `find_zone` and `matching_zones` off the event loop.
"""

import functools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from bot.core.errors import RefusalError
from solver.internal import Listed, Text, shortened

_OFFSET = re.compile(
    r"""
    (?:utc|gmt)? \s* (?P<sign>[-+−–]) \s* (?P<hours>\d\d?)
    (?: [:.]? (?P<minutes>00|30|45) | (?P<half>\.5) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MOST_HOURS = 14
_BACKWARDS = "Etc/GMT"  # IANA's Etc/GMT+8 is eight hours behind UTC
_LOCALES = ("en", "zh", "zh_Hant")
_NICKNAMES = {
    "GB": ("UK", "Britain", "Great Britain", "England", "Scotland", "Wales"),
    "US": ("US", "USA", "America"),
    "AE": ("UAE",),
    "CZ": ("Czech Republic",),
    "KR": ("Korea",),
    "NL": ("Holland",),
}
_BEIJING_TIME = ("Beijing Time", "北京", "北京时间", "北京時間", "CST")  # which CLDR calls China Standard Time
_MOST_OF_A_COUNTRY = 0.75  # of its airports, for one clock to stand for it
_EXAMPLES = ("Europe/Paris", "America/New_York", "UTC+8")
_SUGGESTED = 4


class _Place(NamedTuple):
    zones: list[str]  # the busiest first
    is_city: bool


def clock_of(zone: str) -> tzinfo:
    """Of a stored zone, which is an IANA name or an offset such as `UTC+08:00`."""
    offset = _offset_in(zone) if zone.startswith("UTC") else None
    return ZoneInfo(zone) if offset is None else timezone(offset)


def label_of(zone: str) -> str:
    if zone.startswith(_BACKWARDS):
        return f"{zone} ({timezone(datetime.now(ZoneInfo(zone)).utcoffset() or timedelta())})"
    return zone


def find_zone(text: str) -> str:
    """A name that could mean different times is refused, with what it could mean."""
    if (offset := _offset_in(text)) is not None:
        return str(timezone(offset))
    key = _key(text)
    if key in _iana():
        return _iana()[key]
    if place := _place_named(key):
        if _has_one_clock(place):
            return place.zones[0]
        refusal = Text("{text} could be in more than one time zone. Pick one from the list, such as {examples}.")
    else:
        refusal = Text("I don't know the time zone {text}. Give your country, or pick one, such as {examples}.")
    examples = Listed((place.zones if place else matching_zones(text))[:_SUGGESTED] or _EXAMPLES, style="or")
    raise RefusalError(refusal.filled(text=shortened(text), examples=examples))


def matching_zones(text: str) -> list[str]:
    """For what has been typed so far, the likeliest first."""
    if (offset := _offset_in(text)) is not None:
        return [str(timezone(offset))]
    key, airports = _key(text), _airports()[1]
    named = [(name, [zone]) for name, zone in _iana().items() if not _spells_offset(zone)]
    named += [(name, place.zones) for name, place in _places().items()]
    named += [(key, whole.zones)] if (whole := _place_named(key)) else []
    ranked = sorted(
        (name != key, not name.startswith(key), place, -airports[zone], zone)
        for name, zones in named
        if f" {key}" in f" {name}"
        for place, zone in enumerate(zones)
    )
    return list(dict.fromkeys(zone for *_, zone in ranked))


def _place_named(key: str) -> _Place | None:
    """`Barcelona, Spain` is what its two parts have in common."""
    places, words = _places(), key.split()
    if key in places:
        return places[key]
    for cut in range(1, len(words)):
        inner, outer = places.get(" ".join(words[:cut])), places.get(" ".join(words[cut:]))
        if inner and outer and (zones := [zone for zone in inner.zones if zone in outer.zones]):
            return _Place(zones, is_city=True)
    return None


def _offset_in(text: str) -> timedelta | None:
    match = _OFFSET.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match or int(match["hours"]) > _MOST_HOURS:
        return None
    offset = timedelta(hours=int(match["hours"]) + float(match["half"] or 0), minutes=int(match["minutes"] or 0))
    return offset if match["sign"] == "+" else -offset


def _spells_offset(zone: str) -> bool:
    return zone.startswith(_BACKWARDS) or _offset_in(zone) is not None


def _key(text: str) -> str:
    """Without case, accents or punctuation, but for the sign of an offset."""
    bare = "".join(mark for mark in unicodedata.normalize("NFKD", text) if not unicodedata.combining(mark))
    words = re.findall(r"[^\W_]+|[-+](?=\d)|^\.+", bare.casefold())
    return " ".join("st" if word == "saint" else word for word in words)


def _has_one_clock(place: _Place) -> bool:
    alike = [zone for zone in place.zones if _offsets(zone) == _offsets(place.zones[0])]
    if place.is_city:
        return alike == place.zones
    airports = _airports()[1]
    return sum(map(airports.__getitem__, alike)) >= _MOST_OF_A_COUNTRY * sum(map(airports.__getitem__, place.zones))


def _offsets(zone: str) -> list[timedelta | None]:
    """In winter and in summer."""
    year = datetime.now(UTC).year
    return [datetime(year, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7)]


@functools.cache
def _iana() -> Mapping[str, str]:
    return {_key(name): name for name in available_timezones() - {"localtime", "Factory"}}


@functools.cache
def _airports() -> tuple[list[tuple[str, str]], Counter[str]]:
    """Each city and province that has one, with its zone; and how many each zone has, which stands for its people."""
    import airportsdata

    airports = airportsdata.load("IATA").values()
    places = {(name, airport["tz"]) for airport in airports for name in (airport["city"], airport["subd"])}
    return list(places), Counter(airport["tz"] for airport in airports)


@functools.cache
def _places() -> Mapping[str, _Place]:
    """A country's name goes before a zone's own city, and that before any other city."""
    (cities, airports), known, places = _airports(), set(_iana().values()), {}
    for names, is_city in ((cities, True), (_zone_cities(), True), (_regions(), False)):
        found: dict[str, set[str]] = defaultdict(set)
        for name, zone in names:
            if name and zone in known:
                found[_key(name)].add(zone)
        for key, zones in found.items():
            places[key] = _Place(sorted(zones, key=lambda zone: (-airports[zone], zone)), is_city)
    return places


def _zone_cities() -> Iterator[tuple[str, str]]:
    from babel import Locale

    yield from ((zone.rpartition("/")[2], zone) for zone in _iana().values() if not _spells_offset(zone))
    for locale in _LOCALES:
        yield from ((names.get("city"), zone) for zone, names in Locale.parse(locale).time_zones.items())


def _regions() -> Iterator[tuple[str, str]]:
    """Countries, and names such as Pacific Time and PST, from Unicode's CLDR."""
    from babel import Locale
    from babel.core import get_global

    countries, locales = get_global("territory_zones"), [Locale.parse(locale) for locale in _LOCALES]
    names = [(name, code) for locale in locales for code, name in locale.territories.items()]
    names += [(name, code) for code, nicknames in _NICKNAMES.items() for name in nicknames]
    yield from ((name, zone) for name, code in names for zone in countries.get(code, ()))
    aliases = get_global("zone_aliases")
    for zone, family in get_global("meta_zones").items():
        for locale in locales:
            for forms in locale.meta_zones.get(family, {}).values():
                yield from ((name, aliases.get(zone, zone)) for name in forms.values())
    yield from ((name, "Asia/Shanghai") for name in _BEIJING_TIME)
