"""`/settings`."""

import re
from functools import cache
from zoneinfo import available_timezones

from msgspec.structs import replace

from bot.discord_ui.request import Request
from bot.discord_ui.routing import route
from bot.matches import seating
from bot.matches.people import Notify, Preferences
from bot.screens import settings as panels
from bot.screens.screen import folded
from bot.screens.words import Words
from bot.storage.people import Mailbox
from games.core.types import Refusal

HOURS = re.compile(r"(\d{1,2})(?::00)?\s*[-–]\s*(\d{1,2})(?::00)?", re.ASCII)


@cache
def _zones() -> list[str]:
    return sorted(available_timezones(), key=lambda zone: (zone.startswith("Etc/") or "/" not in zone, zone))


async def suggest_zones(request: Request, typed: str) -> list[tuple[str, str]]:
    return [(zone, zone) for zone in _zones() if folded(typed) in folded(zone)]


def _zone(typed: str) -> str:
    """By its full name or its city."""
    wanted = typed.strip().replace(" ", "_").casefold()
    for zone in _zones():
        if wanted in (zone.casefold(), zone.rpartition("/")[2].casefold()):
            return zone
    raise Refusal("timezone", zone=typed)


def _quiet_hours(typed: str) -> tuple[int, int] | None:
    if typed.strip().lower() == panels.OFF:
        return None
    hours = [int(hour) for hour in parts.groups()] if (parts := HOURS.fullmatch(typed.strip())) else []
    if not hours or max(hours) > 24 or hours[0] % 24 == hours[1] % 24:
        raise Refusal("quiet-hours", hours=typed)
    return hours[0] % 24, hours[1] % 24


async def settings(request: Request, timezone: str | None, quiet_hours: str | None) -> None:
    preferences = (await request.person()).preferences
    if timezone:
        preferences = replace(preferences, timezone=_zone(timezone))
    if quiet_hours:
        preferences = replace(preferences, quiet_hours=_quiet_hours(quiet_hours))
    await _adopt(request, preferences, changed=bool(timezone or quiet_hours))


@route("set")
async def choose(request: Request, name: str) -> None:
    preferences = (await request.person()).preferences
    value = next(iter(request.values), "")
    match name:
        case "notify":
            preferences = replace(preferences, notify=Notify(value))
        case "quiet":
            preferences = replace(preferences, quiet_hours=_quiet_hours(value))
        case "language":
            preferences = replace(preferences, language=None if value == panels.AUTO else value)
        case "display":
            preferences = replace(preferences, text_only=value == "text")
        case "dms":
            await request.services.directory.set_mailbox(request.person_id, Mailbox())
    await _adopt(request, preferences, changed=True)


async def _adopt(request: Request, preferences: Preferences, *, changed: bool) -> None:
    services, person_id = request.services, request.person_id
    if changed:
        await services.directory.set_preferences(person_id, preferences)
        # Each match keeps a copy, so that a move reads one row.
        for sitting in await services.store.open_for(person_id):
            await services.matches.change(
                sitting.match.id,
                lambda match, now: seating.follow_preferences(match, person_id, preferences),
                public=False,
                claim=False,
            )
    closed = (await services.directory.mailbox(person_id)).closed_until > services.clock.now().wall
    words = Words(preferences.language or request.presser.locale)
    await request.show(panels.personal(preferences, words, dms_closed=closed))
