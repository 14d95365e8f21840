"""`/settings`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches.people import Notify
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
        changes: dict[str, object] = {}
        if timezone:
            changes["timezone"] = reading.time_zone(timezone)
        if quiet_hours:
            changes["quiet_hours"] = reading.quiet_hours(quiet_hours)
        await self._adopt(request, changes)

    @on(ids.SetPreference)
    async def choose(self, request: Request, pressed: ids.SetPreference) -> None:
        changes: dict[str, object] = {}
        value = next(iter(request.values), "")
        match pressed.name:
            case "notify":
                changes["notify"] = Notify(value)
            case "quiet":
                changes["quiet_hours"] = reading.quiet_hours(value)
            case "language":
                changes["language"] = None if value == panels.AUTO else value
            case "display":
                changes["text_only"] = value == "text"
            case "dms":
                await self.people.try_dms_again(request.person_id)
        await self._adopt(request, changes, always=pressed.name == "dms")

    async def _adopt(self, request: Request, changes: Mapping[str, object], *, always: bool = False) -> None:
        if always or changes:
            preferences = await self.people.change_preferences(request.person_id, **changes)
        else:
            preferences = (await request.person()).preferences
        closed = (await self.settings.mailbox(request.person_id)).closed_until > request.now.wall
        words = Words(preferences.language or request.presser.locale)
        await request.show(
            panels.personal(preferences, words, dms_closed=closed, now=request.now, pages=self.pages)
        )
