"""`/away`, and the one question for a time zone and quiet hours."""

from dataclasses import dataclass

from discord.app_commands import Range

from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.people import Preferences
from bot.screens import time_zone
from bot.screens.message import timestamp
from bot.services.holidays import DAYS_A_YEAR, HolidayService
from bot.services.people import PeopleService
from bot.storage.settings import SettingsStore


@dataclass
class Absence:
    holidays: HolidayService
    people: PeopleService
    settings: SettingsStore

    @command("away", days="command-away-days")
    async def away(self, request: Request, days: Range[int, 0, 365]) -> None:
        until, left = await self.holidays.take(request.person_id, days)
        time, words = timestamp(request.now.on_the_wall(until), "f"), await request.words()
        await request.reply(
            words("holiday-begun" if days else "holiday-ended", time=time, left=left, most=DAYS_A_YEAR)
        )

    async def after_change(self, request: Request, loaded: LoadedMatch) -> None:
        """Ask for the time zone, at a person's first slow match with others."""
        match = loaded.match
        seat = match.find_seat(request.person_id)
        if seat is None or match.pace.is_live or len(match.phones) < 2 or match.players[seat].presses > 1:
            return
        preferences, mailbox = (
            (await request.person()).preferences,
            await self.settings.mailbox(request.person_id),
        )
        if not (
            mailbox.asked_zone or preferences.quiet_hours or preferences.timezone != Preferences().timezone
        ):
            await self.people.note_told(request.person_id, "asked_zone")
            await request.reply(time_zone.question(await request.words(), request.now))

    @on(time_zone.Zone)
    async def set_zone(self, request: Request, pressed: time_zone.Zone) -> None:
        await self.people.change_preferences(request.person_id, timezone=request.values[0])
        await request.show(time_zone.quiet_offer(await request.words()))

    @on(time_zone.QuietNights)
    async def keep_nights_quiet(self, request: Request, pressed: time_zone.QuietNights) -> None:
        await self.people.change_preferences(request.person_id, quiet_hours=time_zone.NIGHT)
        await request.say("zone-quiet")
