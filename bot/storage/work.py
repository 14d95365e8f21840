"""When each row of a table next needs its clock run or its messages delivered, and who is doing that."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, Table, bindparam, case, func, or_, select, update

from bot.matches.outbox import Outbox
from bot.matches.time import HOUR, SECOND, Clock
from bot.storage.database import Database

LEASE = 30 * SECOND
"""How long claimed work is left to its process, before that is taken to have died."""
CLAIM_RETRY_SECONDS = 0.25

Work: TypeAlias = Literal["due_at", "show_at"]
QUEUES: list[tuple[Work, bool]] = [(work, live) for live in (True, False) for work in ("due_at", "show_at")]
"""Each kind of work, for live rows and for the others."""


class ClaimLost(Exception):
    """The claim has run out and passed to another, or its row is gone."""


def new_token() -> int:
    return secrets.randbits(62)


class WorkQueue:
    def __init__(self, database: Database, table: Table, name: str) -> None:
        self._database, self._table, row = database, table, table.c
        self.name = name
        """What a row is, for the log."""
        self.on_work: Callable[[int], None] = lambda at: None
        """Is told whenever a row will need the scheduler."""

        # Built once, since every move runs them.
        token, now = bindparam("token", type_=row.claim.type), bindparam("now", type_=row.show_at.type)
        is_free = or_(row.claim.is_(None), row.claim == token, row.show_at <= now)
        one = update(table).where(row.id == bindparam("row"))
        self._claim = one.values(
            claim=case((is_free, token), else_=row.claim),
            show_at=case((is_free, bindparam("until", type_=row.show_at.type)), else_=row.show_at),
        ).returning(row.posts, row.claim, row.show_at)
        self._save = self._claim.where(row.version == bindparam("loaded"))
        self._if_claimed = one.where(row.claim == token)
        unchanged = row.version == bindparam("shown")
        self._release = self._if_claimed.values(
            claim=None, show_at=case((unchanged, bindparam("next", type_=row.show_at.type)), else_=now)
        ).returning(row.show_at)
        self._next = select(
            *(
                select(func.min(row[work]))
                .where(row.is_live == live, row[work].is_not(None))
                .scalar_subquery()
                for work, live in QUEUES
            )
        )

    def announce(self, *times: int | None) -> None:
        for at in times:
            if at is not None:
                self.on_work(at)

    def save(
        self,
        connection: Connection,
        id: int,
        loaded: int,
        columns: dict[str, Any],
        token: int | None,
        now: int,
    ) -> Row[Any] | None:
        """Set `columns` and take the claim if it is free, unless the version is no longer `loaded`."""
        where = {"row": id, "loaded": loaded, "now": now, "token": token}
        return connection.execute(
            self._save, columns | where | {"until": now + LEASE if token else now}
        ).first()

    async def next_times(self) -> list[int | None]:
        """When the first work of each of `QUEUES` falls due."""
        return list(await self._database.read(lambda each: each.execute(self._next).one()))

    async def take(self, work: Work, live: bool, now: int, most: int, token: int | None = None) -> list[int]:
        """Lease the rows whose work is most overdue. Deliveries are claimed under `token`."""
        row = self._table.c
        due = select(row.id).where(row.is_live == live, row[work] <= now).order_by(row[work])
        values = {work: now + LEASE} | ({"claim": token} if token else {})

        def lease(connection: Connection, most: int, *, skip_locked: bool) -> list[int]:
            oldest = due.limit(most).with_for_update(skip_locked=skip_locked)
            leased = update(self._table).where(row.id.in_(oldest)).values(values).returning(row.id)
            return list(connection.scalars(leased))

        # Nothing would tell the scheduler when a skipped row is free. Waiting for one row cannot deadlock.
        return await self._database.write(
            lambda each: lease(each, most, skip_locked=True) or lease(each, 1, skip_locked=False),
            durable=False,
        )

    async def claim(self, id: int, token: int, now: int) -> bool | None:
        """Take the claim if it is free, and say whether it was; `None` if there is no such row."""
        values = {"row": id, "now": now, "token": token, "until": now + LEASE}
        row = await self._database.write(lambda each: each.execute(self._claim, values).first())
        self.announce(now + LEASE)
        return None if row is None else bool(row.claim == token)

    async def wait_for_claim(self, id: int, token: int, clock: Clock) -> bool:
        """Take the claim once a delivery that is under way has ended, or give up after a lease."""
        for _ in range(round(LEASE / SECOND / CLAIM_RETRY_SECONDS)):
            if (granted := await self.claim(id, token, clock.now().running)) is not False:
                return bool(granted)
            await asyncio.sleep(CLAIM_RETRY_SECONDS)
        return False

    async def save_outbox(self, id: int, token: int, posts: Outbox) -> None:
        """Store an outbox in the middle of a delivery, keeping the claim."""
        values = {"row": id, "token": token, "posts": msgspec.json.encode(posts)}
        if not await self._database.write(lambda each: each.execute(self._if_claimed, values).rowcount):
            raise ClaimLost

    async def release(
        self, id: int, token: int, posts: Outbox, shown: int, next_at: int | None, now: int
    ) -> None:
        """Store an outbox and give up the claim. A row past the version `shown` is due again at once."""
        values = {"row": id, "token": token, "shown": shown, "next": next_at, "now": now}
        values_with_posts = values | {"posts": msgspec.json.encode(posts)}
        # If a power cut undoes it, the claim runs out and the round is repeated, as after any crash.
        self.announce(
            await self._database.write(
                lambda each: each.scalar(self._release, values_with_posts), durable=False
            )
        )

    async def break_claims(self, now: int) -> None:
        """Free every claim. For the only process, when it starts: whoever holds one has died."""
        row = self._table.c
        # Running time has gone back to the last sign of life, so a claim may end more than a lease away.
        claimed = row.is_live.in_([True, False]) & (row.show_at <= now + 4 * LEASE) & row.claim.is_not(None)
        await self._set(claimed, claim=None, show_at=now)

    async def put_aside(self, work: Work, id: int, now: int, span: int = HOUR) -> None:
        """Leave a row's work for a while, so that it holds up no other."""
        await self._set(self._table.c.id == id, **{work: now + span})

    async def _set(self, which: ColumnElement[bool], **values: int | None) -> None:
        await self._database.write(
            lambda each: each.execute(update(self._table).where(which).values(values)).close()
        )
