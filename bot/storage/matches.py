"""Matches, their logs, and the work that they are owed."""

import logging
import secrets
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    bindparam,
    case,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from bot.matches.model import Match
from bot.matches.posts import Posts, Sitting
from bot.matches.time import HOUR, SECOND
from bot.storage.database import Database
from bot.storage.tables import actions, matches, seats
from games.core.playthrough import Entry
from games.core.types import Refusal

log = logging.getLogger(__name__)

LEASE = 30 * SECOND
"""How long claimed work is left to its process, before it is taken to have died."""

_encode = msgspec.json.encode
_match_decoder, _posts_decoder = msgspec.json.Decoder(Match), msgspec.json.Decoder(Posts)

_SITTINGS = select(matches.c.id, matches.c.body, matches.c.posts)
_LOAD = _SITTINGS.where(matches.c.id == bindparam("match"))
_TOKEN = bindparam("token", type_=matches.c.claim.type)
_UNCLAIMED = or_(matches.c.claim.is_(None), matches.c.claim == _TOKEN, matches.c.show_at <= bindparam("now"))
_CLAIM_IF_FREE = {
    "claim": case((_UNCLAIMED, _TOKEN), else_=matches.c.claim),
    "show_at": case((_UNCLAIMED, bindparam("until", type_=matches.c.show_at.type)), else_=matches.c.show_at),
}
_CLAIM = (
    update(matches)
    .where(matches.c.id == bindparam("match"))
    .values(_CLAIM_IF_FREE)
    .returning(matches.c.id, matches.c.body, matches.c.posts, matches.c.claim)
)
_SAVE = (
    update(matches)
    .where(matches.c.id == bindparam("match"), matches.c.version == bindparam("loaded"))
    .values(_CLAIM_IF_FREE)
    .returning(matches.c.posts, matches.c.claim)
)
_IF_CLAIMED = update(matches).where(matches.c.id == bindparam("match"), matches.c.claim == bindparam("token"))
_RELEASE = _IF_CLAIMED.values(
    claim=None,
    show_at=case(
        (matches.c.version == bindparam("shown"), bindparam("next", type_=matches.c.show_at.type)),
        else_=bindparam("now", type_=matches.c.show_at.type),
    ),
).returning(matches.c.show_at)
_LOG = insert(actions)
_NEXT_WORK = select(
    *(
        select(func.min(column)).where(column.is_not(None)).scalar_subquery()
        for column in (matches.c.due_at, matches.c.show_at)
    )
)


class ClaimLost(Exception):
    """The claim has run out and passed to another, or the match is gone."""


def _new_claim() -> int:
    return secrets.randbits(62)


def _roster(match: Match) -> dict[int, bool]:
    """Everyone in a match, and whether it counts among their open ones."""
    guests = [match.host_id, *match.former_ids, *([match.proposal.by.id] if match.proposal else [])]
    return dict.fromkeys(guests, False) | {
        player.person.id: match.is_open and player.holder is not None
        for player in match.players
        if player.person
    }


def _sitting(row: Row[*tuple[Any, ...]], claim: int | None = None) -> Sitting:
    match = _match_decoder.decode(row.body)
    match.id = row.id
    return Sitting(match, _posts_decoder.decode(row.posts), claim, _roster(match), match.log_length)


def _readable(rows: Iterable[Row[*tuple[Any, ...]]], claim: int | None = None) -> list[Sitting]:
    """One broken match must not hide the others."""
    sittings = []
    for row in rows:
        try:
            sittings.append(_sitting(row, claim))
        except msgspec.DecodeError:
            log.exception("Match %s cannot be read", row.id)
    return sittings


class MatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_work: Callable[[int], None] = lambda at: None
        """Told whenever a match will need the worker."""

    async def add(self, sitting: Sitting, due_at: int | None, now: int) -> None:
        match, sitting.claim = sitting.match, _new_claim()
        row = {"guild_id": match.guild_id, "posts": _encode(sitting.posts), "claim": sitting.claim}

        def work(connection: Connection) -> None:
            values = row | columns_of(match, due_at) | {"show_at": now + LEASE}
            match.id = connection.execute(insert(matches).returning(matches.c.id), values).scalar_one()
            _save_details(connection, sitting)

        await self._database.write(work)
        self._announce(due_at, now + LEASE)

    async def load(self, match_id: int) -> Sitting:
        row = await self._database.read(lambda each: each.execute(_LOAD, {"match": match_id}).first())
        if row is None:
            raise Refusal("unknown-match")
        return _sitting(row)

    async def save(self, sitting: Sitting, due_at: int | None, now: int, *, claim: bool) -> bool:
        """Commit the next version with its actions and mark it for showing, unless that version exists."""
        match = sitting.match
        token = (sitting.claim or _new_claim()) if claim else None
        until = now + LEASE if claim else now
        where = {"match": match.id, "loaded": match.version - 1, "now": now, "token": token, "until": until}

        def work(connection: Connection) -> Row[Any] | None:
            if row := connection.execute(_SAVE, where | columns_of(match, due_at)).first():
                _save_details(connection, sitting)
            return row

        if (row := await self._database.write(work)) is None:
            return False
        sitting.posts = _posts_decoder.decode(row.posts)
        sitting.claim = token if row.claim == token else None
        self._announce(due_at, until)
        return True

    async def discard(self, match_id: int) -> None:
        """For a match that nobody has been shown."""
        async with self._database.writing() as connection:
            await connection.execute(delete(matches).where(matches.c.id == match_id))

    async def log(self, match_id: int) -> list[Entry]:
        query = select(actions.c.seat, actions.c.action).where(actions.c.match_id == match_id)
        async with self._database.reading() as connection:
            return [Entry(*row) for row in await connection.execute(query.order_by(actions.c.number))]

    async def open_for(self, person_id: int) -> list[Sitting]:
        theirs = select(seats.c.match_id).where(seats.c.person_id == person_id, seats.c.is_open)
        return await self._newest(matches.c.id.in_(theirs))

    async def open_in_server(self, guild_id: int) -> list[Sitting]:
        return await self._newest(_open_in(guild_id))

    async def count_open_for(self, person_id: int) -> int:
        return await self._count((seats.c.person_id == person_id) & seats.c.is_open)

    async def count_open_in_server(self, guild_id: int) -> int:
        return await self._count(_open_in(guild_id))

    async def _newest(self, condition: ColumnElement[bool]) -> list[Sitting]:
        async with self._database.reading() as connection:
            return _readable(
                await connection.execute(_SITTINGS.where(condition).order_by(matches.c.id.desc()))
            )

    async def _count(self, condition: ColumnElement[bool]) -> int:
        async with self._database.reading() as connection:
            return (await connection.execute(select(func.count()).where(condition))).scalar_one()

    async def next_work(self) -> tuple[int | None, int | None]:
        """When the first clock and the first delivery fall due."""
        due_at, show_at = await self._database.read(lambda each: each.execute(_NEXT_WORK).one())
        return due_at, show_at

    async def claim_due(self, now: int, most: int) -> list[int]:
        claim = update(matches).where(_overdue(matches.c.due_at, now, most)).values(due_at=now + LEASE)
        return await self._database.write(lambda each: list(each.scalars(claim.returning(matches.c.id))))

    async def claim_unshown(self, now: int, most: int) -> list[Sitting]:
        token = _new_claim()
        claim = update(matches).where(_overdue(matches.c.show_at, now, most))
        returning = claim.values(show_at=now + LEASE, claim=token).returning(*_SITTINGS.selected_columns)
        rows = await self._database.write(lambda each: each.execute(returning).all())
        sittings = _readable(rows, token)
        for broken in {row.id for row in rows} - {sitting.match.id for sitting in sittings}:
            await self._put_aside(matches.c.show_at, broken, now)
        return sittings

    async def break_claims(self, now: int) -> None:
        """For the only process, when it starts: whoever holds a claim has died."""
        # Running time has gone back to the last sign of life, so a claim may end more than a lease away.
        claimed = update(matches).where(matches.c.show_at <= now + 4 * LEASE, matches.c.claim.is_not(None))
        await self._database.write(lambda each: each.execute(claimed.values(claim=None, show_at=now)).close())

    async def put_clock_aside(self, match_id: int, now: int) -> None:
        await self._put_aside(matches.c.due_at, match_id, now)

    async def _put_aside(self, column: Column[int], match_id: int, now: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(
                update(matches).where(matches.c.id == match_id).values({column: now + HOUR})
            )

    async def claim(self, match_id: int, now: int) -> Sitting:
        """The match as it is now, with the claim if that was free."""
        token = _new_claim()
        values = {"match": match_id, "now": now, "token": token, "until": now + LEASE}
        row = await self._database.write(lambda each: each.execute(_CLAIM, values).first())
        if row is None:
            raise Refusal("unknown-match")
        self._announce(now + LEASE)
        return _sitting(row, token if row.claim == token else None)

    async def save_posts(self, sitting: Sitting) -> None:
        """In the middle of a delivery, keeping the claim."""
        values = {"match": sitting.match.id, "token": sitting.claim, "posts": _encode(sitting.posts)}
        if sitting.claim is None or not await self._database.write(
            lambda each: each.execute(_IF_CLAIMED, values).rowcount
        ):
            raise ClaimLost

    async def release(self, sitting: Sitting, next_at: int | None, now: int) -> None:
        """Store what was shown. A match that has changed meanwhile is due again at once."""
        match = sitting.match
        values = {
            "match": match.id,
            "token": sitting.claim,
            "shown": match.version,
            "next": next_at,
            "now": now,
            "posts": _encode(sitting.posts),
        }
        show_at = await self._database.write(lambda each: each.scalar(_RELEASE, values))
        sitting.claim = None
        self._announce(show_at)

    def _announce(self, *times: int | None) -> None:
        for at in times:
            if at is not None:
                self.on_work(at)


def _open_in(guild_id: int) -> ColumnElement[bool]:
    return (matches.c.guild_id == guild_id) & matches.c.is_open


def _overdue(column: Column[int], now: int, most: int) -> ColumnElement[bool]:
    oldest = select(matches.c.id).where(column <= now).order_by(column).limit(most)
    return matches.c.id.in_(oldest.with_for_update(skip_locked=True))


def columns_of(match: Match, due_at: int | None) -> dict[str, Any]:
    return {"is_open": match.is_open, "version": match.version, "due_at": due_at, "body": _encode(match)}


def _save_details(connection: Connection, sitting: Sitting) -> None:
    """The rows beside the match's own: the change to its log and to who is in it."""
    match = sitting.match
    kept = match.log_length - len(match.unsaved)
    if kept < sitting.stored_log_length:
        connection.execute(delete(actions).where(actions.c.match_id == match.id, actions.c.number >= kept))
    if match.unsaved:
        rows = [
            {"match_id": match.id, "number": number, "seat": seat, "action": action}
            for number, (seat, action) in enumerate(match.unsaved, kept)
        ]
        connection.execute(_LOG, rows)
    if (roster := _roster(match)) != sitting.stored_roster:
        connection.execute(delete(seats).where(seats.c.match_id == match.id))
        if roster:
            rows = [
                {"match_id": match.id, "person_id": id, "is_open": is_open} for id, is_open in roster.items()
            ]
            connection.execute(insert(seats), rows)
