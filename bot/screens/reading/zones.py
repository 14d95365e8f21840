"""Reads a time zone: its name, its city or country, or an offset from UTC."""

import re
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.matches.zones import zone_ahead_by, zone_name
from bot.screens.locales import LANGUAGES, locale_of
from bot.screens.reading.names import essence, nearest
from bot.screens.reading.spelling import plain
from games.core.types import Refusal

OFFSET = re.compile(
    r"(?:utc|gmt)? ?([+-]) ?(\d{1,2}?)(?::?(00|30|45)|[.,](0|5|75))? ?h?(?: ?(?:utc|gmt))?", re.ASCII
)
FILLERS = re.compile(r"\b(time ?zone|time|standard|daylight|ora|fusul orar)\b")
WESTMOST, EASTMOST = -12 * 60, 14 * 60
# People who write `EST` mean the clocks of New York, in summer too.
COMMON_NAMES = {
    "UTC": "utc, gmt, z",
    "Europe/London": "bst, uk, england, scotland, wales, britain, great britain, anglia, marea britanie",
    "Europe/Paris": "cet, cest, central european",
    "Europe/Bucharest": "eet, eest, eastern european, româniei, cluj, cluj-napoca, iași, timișoara, brașov",
    "America/New_York": "est, edt, et, eastern",
    "America/Chicago": "cst, cdt, ct, central",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Los_Angeles": "pst, pdt, pt, pacific",
    "Europe/Chisinau": "moldova",
    "Europe/Madrid": "spain, spania",
    "Europe/Lisbon": "portugal, portugalia",
}


def time_zone(text: str) -> str:
    """The stored form of the zone that `text` names. A country must keep one time throughout."""
    if (offset := _offset(text)) is not None:
        return offset
    for part in (text, text.partition(",")[0]):
        wanted = essence(FILLERS.sub("", plain(part)))
        if wanted and (zone := _index().get(wanted)) and not re.search(r"\d", part):
            return zone
    # The database's other names: `US/Eastern`, `Asia/Calcutta`, `Etc/GMT-2`.
    for zone in _table("zones").split():
        if "/" in zone and zone.casefold() == text.strip().casefold():
            return zone
    raise Refusal("timezone", zone=text)


def suggest_zones(text: str) -> list[str]:
    """The zones that `text` could mean, the likeliest first, each in a form that `time_zone` reads."""
    offset = _offset(text)
    return [zone_name(offset)] if offset else nearest(text, _names())


def _offset(text: str) -> str | None:
    parts = OFFSET.fullmatch(plain(text).strip("()"))
    if parts is None:
        return None
    minutes = int(parts[2]) * 60 + int(parts[3] or 0) + round(float(f"0.{parts[4] or 0}") * 60)
    ahead = minutes if parts[1] == "+" else -minutes
    return zone_ahead_by(ahead) if WESTMOST <= ahead <= EASTMOST else None


def _table(name: str) -> str:
    return files("tzdata").joinpath(name).read_text(encoding="utf-8")


@cache
def _names() -> dict[str, list[str]]:
    """Every inhabited zone with its names in every language. A country's main zone comes first."""
    locales = [locale_of(language) for language in LANGUAGES]
    names: dict[str, list[str]] = {"UTC": []}
    for line in _table("zoneinfo/zone.tab").splitlines():
        if not line.startswith("#"):
            country, _, zone = line.split("\t")[:3]
            cities = [locale.time_zones.get(zone, {}).get("city") for locale in locales]
            countries = [locale.territories.get(country) for locale in locales]
            names[zone] = [zone, zone.rpartition("/")[2], *filter(None, cities + countries)]
    for zone, common in COMMON_NAMES.items():
        names[zone] += common.split(", ")
    return {zone: [name.replace("_", " ") for name in found] for zone, found in names.items()}


@cache
def _index() -> dict[str, str]:
    """The zone of each name that leaves no doubt about the time."""
    zones = defaultdict(list)
    for zone, names in _names().items():
        for name in names:
            zones[essence(name)].append(zone)
    seasons = [datetime(datetime.now(UTC).year, month, 15, tzinfo=UTC) for month in (1, 7)]
    return {
        name: found[0]
        for name, found in zones.items()
        if len(set(found)) == 1
        or all(len({day.astimezone(ZoneInfo(zone)).utcoffset() for zone in found}) == 1 for day in seasons)
    } | {essence(name): zone for zone, common in COMMON_NAMES.items() for name in common.split(", ")}
