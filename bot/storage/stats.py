"""What `/leaderboard`, `/stats` and `/history` read. Every query names one server, and has an index."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, exists, func, select

from bot.matches.ratings import OVERALL, Scope
from bot.matches.results import Outcome
from bot.matches.seasons import SEPARATOR, Season
from bot.matches.stats import PLOTTED, Career, Leader, MonthsLeaders, Rival
from bot.storage.database import Database
from bot.storage.results import read_outcome, read_standing
from bot.storage.tables import placings, results, series, standings

LEADERS = 10
RIVALS = 5


class HistoryEntry(NamedTuple):
    number: int
    match_id: int
    channel_id: int = 0
    is_own: bool = False
    outcome: Outcome | None = None
    """Of an entry that compares several matches."""


def _within(table: Table, guild_id: int, scope: Scope) -> ColumnElement[bool]:
    return (table.c.guild_id == guild_id) & (table.c.scope == scope)


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaders(self, guild_id: int, scope: Scope, asker_id: int) -> list[Leader]:
        """The best, and after them the asker if they are further down. Equals share a rank."""
        ranked = _within(standings, guild_id, scope) & standings.c.merit.is_not(None)
        listed = select(standings.c.person_id, standings.c.merit, standings.c.body).where(ranked)
        best = await self._all(listed.order_by(standings.c.merit.desc()).limit(LEADERS))
        leaders = [
            Leader(1 + sum(other.merit > row.merit for other in best), row.person_id, read_standing(row.body))
            for row in best
        ]
        if all(leader.person_id != asker_id for leader in leaders):
            for row in await self._all(listed.where(standings.c.person_id == asker_id)):
                ((ahead,),) = await self._all(
                    select(func.count()).where(ranked, standings.c.merit > row.merit)
                )
                leaders.append(Leader(1 + ahead, asker_id, read_standing(row.body)))
        return leaders

    async def merits(self, guild_id: int, scope: Scope) -> dict[int, int]:
        """What the leaderboard goes by, for everybody who is on it."""
        ranked = _within(standings, guild_id, scope) & standings.c.merit.is_not(None)
        return dict(await self._all(select(standings.c.person_id, standings.c.merit).where(ranked)))

    async def months_leaders(self, guild_id: int, scope: Scope, asker_id: int, wall: int) -> MonthsLeaders:
        """Like `leaders`, by the wins in the season that `wall` falls in."""
        season = Season.at(wall)
        return MonthsLeaders(season, await self.leaders(guild_id, season.scope(scope), asker_id))

    async def career(self, guild_id: int, scope: Scope, person_id: int) -> Career:
        own = await self._all(
            select(standings.c.scope, standings.c.body).where(
                standings.c.person_id == person_id,
                standings.c.guild_id == guild_id,
                ~standings.c.scope.contains(SEPARATOR),
            )
        )
        theirs = _within(placings, guild_id, scope) & (placings.c.person_id == person_id)
        rated = select(placings.c.rating).where(theirs, placings.c.rating.is_not(None))
        latest = await self._all(rated.order_by(placings.c.number.desc()).limit(PLOTTED))
        marked = select(func.count()).select_from(placings.join(results)).where(theirs, results.c.overturned)
        ((overturned,),) = await self._all(marked)
        return Career(
            {row.scope: read_standing(row.body) for row in own},
            [row.rating for row in reversed(latest)],
            await self._rivals(guild_id, theirs),
            overturned,
        )

    async def has_finished(self, person_id: int, game_id: str) -> bool:
        """Whether they have a result in a game or in a variant of it, anywhere."""
        scope = standings.c.scope
        played = (scope == game_id) | scope.startswith(f"{game_id}-")
        return bool(await self._all(select(scope).where(standings.c.person_id == person_id, played).limit(1)))

    async def _rivals(self, guild_id: int, theirs: ColumnElement[bool]) -> list[Rival]:
        own, other = placings.c, placings.alias("other").c
        verdicts = (own.place < other.place, own.place == other.place, own.place > other.place)
        met = await self._all(
            select(other.person_id, *(func.count().filter(verdict) for verdict in verdicts))
            .where(theirs, other.match_id == own.match_id, other.scope == own.scope)
            .where(other.person_id != own.person_id)
            .group_by(other.person_id)
            .order_by(func.count().desc(), other.person_id)
            .limit(RIVALS)
        )
        named = await self._all(
            select(standings.c.person_id, standings.c.body).where(
                _within(standings, guild_id, OVERALL), standings.c.person_id.in_([row[0] for row in met])
            )
        )
        names = {row.person_id: read_standing(row.body).name for row in named}
        return [Rival(names[rival_id], *counts) for rival_id, *counts in met if rival_id in names]

    async def played_among(self, guild_id: int, scopes: Collection[Scope]) -> set[Scope]:
        query = select(standings.c.scope).where(
            standings.c.guild_id == guild_id, standings.c.scope.in_(scopes)
        )
        return {scope for (scope,) in await self._all(query.distinct())}

    async def series_over(self, guild_id: int, format: str) -> list[int]:
        over = select(series.c.id).where(series.c.guild_id == guild_id, ~series.c.is_open)
        return [id for (id,) in await self._all(over.where(series.c.format == format))]

    async def entries(
        self,
        guild_id: int,
        scope: Scope,
        person_id: int | None,
        *,
        before: int | None,
        most: int,
        asker_id: int = 0,
        hidden: Collection[int] = (),
    ) -> list[HistoryEntry]:
        """Finished matches, newest first, but in the `hidden` channels only the asker's own.

        Pages go by `number`, so the last costs no more than the first.
        """
        own = placings.alias("own").c
        is_own = exists().where(
            own.match_id == results.c.match_id, own.scope == OVERALL, own.person_id == asker_id
        )
        query = select(results.c.number, results.c.match_id, results.c.channel_id, is_own, results.c.outcome)
        if person_id:
            theirs = _within(placings, guild_id, scope) & (placings.c.person_id == person_id)
            number, query = placings.c.number, query.join_from(results, placings).where(theirs)
        else:
            number, query = results.c.number, query.where(results.c.guild_id == guild_id)
            if scope != OVERALL:
                query = query.where(results.c.game_id == scope)
        if before:
            query = query.where(number < before)
        if hidden:
            query = query.where(results.c.channel_id.not_in(hidden) | is_own)
        rows = await self._all(query.order_by(number.desc()).limit(most))
        return [HistoryEntry._make((*row, body and read_outcome(body))) for *row, body in rows]

    async def _all(self, query: Any) -> Sequence[Any]:
        async with self._database.reading() as connection:
            return (await connection.execute(query)).all()
