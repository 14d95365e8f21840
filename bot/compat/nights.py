"""The released night, which held its own messages, on top of today's series and its outbox."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import msgspec
from msgspec import field
from msgspec.structs import asdict, replace
from sqlalchemy import select

from bot.features.night import model as current
from bot.features.night import rules as night_rules
from bot.features.night.model import Stage
from bot.matches.model import Match
from bot.matches.outbox import MessageRef, Outbox, PendingSend, newer_of
from bot.matches.people import Preferences
from bot.matches.time import Clock, Instant
from bot.screens.message import Message
from bot.series.model import LoadedSeries
from bot.services.series import due_at
from bot.storage.database import Database
from bot.storage.documents import Steps, Transaction
from bot.storage.series_store import SeriesStore
from bot.storage.tables import series

EVERYONE = -1


class Night(current.Night, kw_only=True, omit_defaults=True):
    board: MessageRef | None = None
    litter: list[MessageRef] = field(default_factory=list)
    underway: list[PendingSend] = field(default_factory=list)
    announced: int = 0
    claimed_until: int = 0
    failures: int = 0
    retry_at: int = 0
    anonymous: bool = False

    @property
    def news(self) -> str | None:
        return str(self.deals) if self.is_between_games and self.announced != self.deals else None

    @property
    def is_shown(self) -> bool:
        is_current = self.board is not None and self.board.edition == self.edition
        return not self.underway and (self.lost or (is_current and not self.litter))

    @property
    def due_at(self) -> int | None:
        at = 0 if self.stage in (Stage.DEALING, Stage.OVER) or not self.is_shown else self.deadline
        return None if at is None else max(at, self.claimed_until, self.retry_at)

    def show(self) -> None:
        self.edition, self.retry_at = self.edition + 1, 0

    def settle(self, posting: PendingSend, *message_ids: int) -> None:
        self.underway = [each for each in self.underway if each != posting]
        for message_id in message_ids:
            if not self.board or self.board.message_id != message_id:
                self.set_board(posting.as_post(message_id))
            if self.news in posting.calls:
                self.announced = self.deals

    def set_board(self, post: MessageRef) -> None:
        self.board = newer_of(self.board, post, self.litter)
        self.channel_id, self.lost = self.board.channel_id, False


NightChange: TypeAlias = Callable[[Night, Instant], None]


def new_match(night: Night, preferences: Mapping[int, Preferences], seed: bytes, now: Instant) -> Match:
    match = night_rules.new_match(night, night.deals, seed, now)
    for player in match.players:
        player.person = player.person and replace(player.person, preferences=preferences[player.person.id])
    return match


def of_night(self: Message, night_id: int) -> Message:
    return self.of_series(night_id)


def part_in_night(night: Night, person_id: int) -> dict[str, Any]:
    own = night.find(person_id)
    assert own is not None
    person = night.guests[own].person
    return {"server": str(night.guild_id), "name": person and person.name, "points": night.totals[own]}


def _joined(loaded: LoadedSeries) -> Night:
    posts = loaded.posts
    kept = {name: getattr(posts, name) for name in ("litter", "underway", "failures", "anonymous")}
    return Night(**asdict(loaded.series), **kept, board=posts.table, announced=posts.called.get(EVERYONE, 0))


def _split(night: Night) -> tuple[current.Night, Outbox]:
    own = current.Night(**{name: getattr(night, name) for name in current.Night.__struct_fields__})
    kept = {name: getattr(night, name) for name in ("litter", "underway", "failures", "anonymous", "lost")}
    called = dict.fromkeys([EVERYONE, *range(len(night.guests))], night.announced)
    return own, Outbox(night.channel_id, night.board, called=called, **kept)


class NightStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._store, self._clock = database, SeriesStore(database), clock
        self.on_work: Callable[[int], None] = lambda at: None
        self._store.work.on_work = lambda at: self.on_work(at)

    async def add(self, night: Night) -> None:
        loaded, now = LoadedSeries(*_split(night)), self._clock.now().running
        await self._store.commit(lambda each: self._store.add(each, loaded, due_at(night, now), now, None))
        night.id = loaded.series.id

    async def change(self, night_id: int, change: NightChange) -> Night:
        changed = []

        async def prepare(loaded: LoadedSeries) -> Steps:
            changed.append(night := _joined(loaded))
            change(night, now := self._clock.now())
            loaded.series, loaded.posts = _split(night)

            def steps(transaction: Transaction) -> None:
                self._store.save(transaction, loaded, due_at(night, now.running), now.running, None)
                own = series.update().where(series.c.id == night_id)
                transaction.connection.execute(own.values(posts=msgspec.json.encode(loaded.posts)))

            return steps

        await self._store.change(night_id, prepare)
        return changed[-1]

    async def forget(self, night_id: int) -> None:
        await self._store.delete(night_id)

    async def in_server(self, guild_id: int) -> list[Night]:
        return [night for night in await self._all() if night.guild_id == guild_id]

    async def naming(self, person_id: int) -> list[Night]:
        return [night for night in await self._all() if night.find(person_id) is not None]

    async def soonest(self, most: int) -> list[tuple[int, int]]:
        due = [(night.id, night.due_at) for night in await self._all() if night.due_at is not None]
        return sorted(due, key=lambda each: each[1])[:most]

    async def put_aside(self, night_id: int, until: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(series.update().where(series.c.id == night_id).values(due_at=until))

    async def _all(self) -> list[Night]:
        async with self._database.reading() as connection:
            ids = await connection.scalars(select(series.c.id).where(series.c.format == Night.format))
        return [_joined(await self._store.load(id)) for id in ids]
