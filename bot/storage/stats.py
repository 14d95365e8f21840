"""What `/leaderboard`, `/stats` and `/history` read. Every query names one server, and has an index."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, func, select

from bot.matches.ratings import OVERALL, Scope
from bot.matches.stats import PLOTTED, Career, Leader, Rival
from bot.storage.database import Database
from bot.storage.results import read_standing
from bot.storage.tables import placings, results, standings

LEADERS = 10
RIVALS = 5


class Listed(NamedTuple):
    number: int
    match_id: int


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

    async def career(self, guild_id: int, scope: Scope, person_id: int) -> Career:
        own = await self._all(
            select(standings.c.scope, standings.c.body).where(
                standings.c.person_id == person_id, standings.c.guild_id == guild_id
            )
        )
        theirs = _within(placings, guild_id, scope) & (placings.c.person_id == person_id)
        rated = select(placings.c.rating).where(theirs, placings.c.rating.is_not(None))
        latest = await self._all(rated.order_by(placings.c.number.desc()).limit(PLOTTED))
        return Career(
            {row.scope: read_standing(row.body) for row in own},
            [row.rating for row in reversed(latest)],
            await self._rivals(guild_id, theirs),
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

    async def history(
        self, guild_id: int, scope: Scope, person_id: int | None, *, before: int | None, most: int
    ) -> list[Listed]:
        """Finished matches, newest first. Pages go by `number`, so the last costs no more than the first."""
        which: ColumnElement[bool]
        if person_id:
            table, which = placings, _within(placings, guild_id, scope) & (placings.c.person_id == person_id)
        else:
            table, which = results, results.c.guild_id == guild_id
            if scope != OVERALL:
                which &= results.c.game_id == scope
        if before:
            which &= table.c.number < before
        query = select(table.c.number, table.c.match_id).where(which).order_by(table.c.number.desc())
        return [Listed(*row) for row in await self._all(query.limit(most))]

    async def _all(self, query: Any) -> Sequence[Any]:
        async with self._database.reading() as connection:
            return (await connection.execute(query)).all()
