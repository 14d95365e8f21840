"""`/settings`."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches.people import Notify, Preferences
from bot.screens import ids, reading
from bot.screens import settings as panels
from bot.screens.custom_id import CustomId
from bot.screens.words import Words
from bot.services.people import PeopleService
from bot.storage.settings import SettingsStore


async def _suggest_zones(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    return [(zone, zone) for zone in reading.suggest_zones(typed)]


@dataclass
class PersonalSettings:
    people: PeopleService
    settings: SettingsStore
    pages: Sequence[CustomId] = ()
    """The controls that open other features' settings."""

    @command(
        "settings",
        {"timezone": _suggest_zones},
        timezone="command-timezone",
        quiet_hours="command-quiet-hours",
    )
    async def open(
        self, request: Request, timezone: Text | None = None, quiet_hours: Text | None = None
    ) -> None:
        preferences = (await request.person()).preferences
        if timezone:
            preferences = replace(preferences, timezone=reading.time_zone(timezone))
        if quiet_hours:
            preferences = replace(preferences, quiet_hours=reading.quiet_hours(quiet_hours))
        await self._adopt(request, preferences)

    @on(ids.SetPreference)
    async def choose(self, request: Request, pressed: ids.SetPreference) -> None:
        preferences = (await request.person()).preferences
        value = next(iter(request.values), "")
        match pressed.name:
            case "notify":
                preferences = replace(preferences, notify=Notify(value))
            case "quiet":
                preferences = replace(preferences, quiet_hours=reading.quiet_hours(value))
            case "language":
                preferences = replace(preferences, language=None if value == panels.AUTO else value)
            case "display":
                preferences = replace(preferences, text_only=value == "text")
            case "dms":
                await self.people.try_dms_again(request.person_id)
        await self._adopt(request, preferences, always=pressed.name == "dms")

    async def _adopt(self, request: Request, preferences: Preferences, *, always: bool = False) -> None:
        if always or preferences != (await request.person()).preferences:
            await self.people.set_preferences(request.person_id, preferences)
        closed = (await self.settings.mailbox(request.person_id)).closed_until > request.now.wall
        words = Words(preferences.language or request.presser.locale)
        await request.show(
            panels.personal(preferences, words, dms_closed=closed, now=request.now, pages=self.pages)
        )
