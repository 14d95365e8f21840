"""Finding a server's ladders, and the changes to one that depend on who is on holiday."""

from dataclasses import dataclass

import msgspec
from sqlalchemy import select

from bot.features.ladder import rules
from bot.features.ladder.model import Ladder
from bot.matches.people import Person, Preferences
from bot.matches.time import Instant
from bot.services.matches import MatchService
from bot.services.series import SeriesService
from bot.storage.database import Database
from bot.storage.series_store import SeriesStore
from bot.storage.tables import people
from games.core.types import Refusal


@dataclass
class LadderService:
    database: Database
    store: SeriesStore
    series: SeriesService
    matches: MatchService

    async def load(self, series_id: int, guild_id: int) -> Ladder:
        found = await self.series.find(series_id, Ladder)
        if found is None or found[0].guild_id != guild_id:
            raise Refusal("series-over")
        return found[0]

    async def in_server(self, guild_id: int) -> list[Ladder]:
        found = await self.store.open_in_server(guild_id)
        return [each.series for each in found if isinstance(each.series, Ladder)]

    async def holidays(self, ladder: Ladder) -> rules.Holidays:
        theirs = select(people.c.id, people.c.preferences).where(
            people.c.id.in_([each.id for each in ladder.order]), people.c.preferences.is_not(None)
        )
        rows = await self.database.read(lambda each: each.execute(theirs).all())
        return {id: msgspec.json.decode(body, type=Preferences).away_until for id, body in rows}

    async def challenge(self, ladder: Ladder, person: Person, defender_id: int, *, threaded: bool) -> None:
        """Commit a challenge. The scheduler then opens its match."""
        await self.matches.check_room_for(person.id)
        try:
            await self.matches.check_room_for(defender_id)
        except Refusal as refusal:
            raise Refusal("ladder-no-room") from refusal
        away = await self.holidays(ladder)

        def change(latest: Ladder, now: Instant) -> None:
            rules.challenge(latest, person, defender_id, away, now)
            latest.threaded = threaded

        await self.series.change(ladder.id, Ladder, change)

    async def count_idle_days(self, ladder: Ladder, now: Instant) -> None:
        if (due := rules.next_count(ladder)) is not None and due <= now.running:
            rules.count_idle_days(ladder, await self.holidays(ladder), now)
