"""How matches and series are stored alike: a versioned body, an outbox, and the work that each is owed."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar, cast

import msgspec
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Executable,
    Row,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
)

from bot.matches.outbox import Outbox
from bot.matches.people import Pace, ServerSettings
from bot.storage.database import Database
from bot.storage.tables import servers
from bot.storage.work import LEASE, WorkQueue, new_token
from games.core.types import Refusal
from games.registry import has_game

log = logging.getLogger(__name__)

ATTEMPTS = 12

_decode_outbox = msgspec.json.Decoder(Outbox).decode
_decode_settings = msgspec.json.Decoder(ServerSettings).decode


class Document(Protocol):
    id: int
    guild_id: int
    language: str
    pace: Pace
    version: int


class Loaded(Protocol):
    posts: Outbox
    stored_roster: dict[int, bool]

    @property
    def document(self) -> Document: ...


L = TypeVar("L", bound=Loaded)


@dataclass
class Claim(Generic[L]):
    """A request for the sole right to deliver a document and change its outbox. A save can grant it."""

    token: int = field(default_factory=new_token)
    held: L | None = None
    """The document, once the claim is granted."""


class Transaction(NamedTuple):
    connection: Connection
    afterwards: list[Callable[[], None]]
    """Runs once the transaction is on disk."""


Steps: TypeAlias = Callable[[Transaction], None]


def together(*parts: Steps | None) -> Steps:
    """All of these steps, in their order, as one transaction."""

    def steps(transaction: Transaction) -> None:
        for part in filter(None, parts):
            part(transaction)

    return steps


class Unreadable(Refusal):
    """A stored document is damaged, or is of a kind that this version does not know."""

    def __init__(self, id: int) -> None:
        super().__init__("unreadable-match", number=str(id))


class GameMissing(Unreadable):
    """A stored document is sound, but the add-on with its game is not installed."""

    def __init__(self, loaded: Loaded, game_id: str) -> None:
        Refusal.__init__(self, "game-missing", game=game_id)
        self.loaded = loaded


class _OfGame(msgspec.Struct):
    game_id: str = ""


class Overtaken(Exception):
    """Somebody else has saved that version."""


def settings_in(row: Row[*tuple[Any, ...]]) -> ServerSettings:
    """The server's settings, which come with a document's row."""
    return _decode_settings(row.settings) if row.settings else ServerSettings()


class DocumentStore(ABC, Generic[L]):
    missing: str
    """The reason with which an unknown id is refused."""

    def __init__(self, database: Database, table: Table, roster_key: Column[int]) -> None:
        self._database, self._table = database, table
        self._roster, self._roster_key = roster_key.table, roster_key
        self.work = WorkQueue(database, table, roster_key.name.removesuffix("_id"))
        self._rows = select(table, servers.c.settings).outerjoin(servers, servers.c.id == table.c.guild_id)
        self._by_id = self._rows.where(table.c.id == bindparam("row"))

    @abstractmethod
    async def _decode(self, row: Row[*tuple[Any, ...]], posts: Outbox) -> L: ...

    @abstractmethod
    def roster_of(self, loaded: L) -> dict[int, bool]:
        """Everyone whom a document names, and whether it counts among their open ones."""

    @abstractmethod
    def own_columns(self, loaded: L) -> dict[str, Any]:
        """`is_open`, any column that only this table has, and `is_live` if more than the pace decides it."""

    def body_of(self, loaded: L) -> Document:
        """What goes into the document's own row."""
        return loaded.document

    def columns_of(self, loaded: L, due_at: int | None) -> dict[str, Any]:
        document = loaded.document
        return {
            "is_live": document.pace.is_live,
            **self.own_columns(loaded),
            "version": document.version,
            "due_at": due_at,
            "body": msgspec.json.encode(self.body_of(loaded)),
        }

    async def load(self, id: int) -> L:
        return await self._loaded(await self._row(self._by_id, row=id))

    async def _row(self, query: Executable, **values: int) -> Row[*tuple[Any, ...]]:
        row = await self._database.read(lambda each: each.execute(query, values).first())
        if row is None:
            raise Refusal(self.missing)
        return row

    async def load_next_version(self, id: int, load: Callable[[int], Awaitable[L]] | None = None) -> L:
        """A document to change and save. The save raises `Overtaken` if somebody else was quicker."""
        loaded = await (load or self.load)(id)
        loaded.document.version += 1
        return loaded

    async def _loaded(self, row: Row[*tuple[Any, ...]]) -> L:
        try:
            loaded = await self._decode(row, _decode_outbox(row.posts))
        except (ValueError, msgspec.DecodeError, Refusal) as error:
            log.warning("The %s %s cannot be read: %s", self.work.name, row.id, type(error).__name__)
            raise Unreadable(row.id) from error
        document, loaded.stored_roster = loaded.document, self.roster_of(loaded)
        document.id = row.id
        document.language = settings_in(row).table_language or document.language
        if (game_id := getattr(document, "game_id", "")) and not has_game(game_id):
            raise GameMissing(loaded, game_id)
        return loaded

    async def load_without_game(self, id: int) -> L:
        """Like `load`, for those who ask nothing of the document's game, which may be missing."""
        try:
            return await self.load(id)
        except GameMissing as missing:
            return cast(L, missing.loaded)

    async def change_without_game(self, id: int, change: Callable[[L], None], now: int) -> None:
        """Change a document whose game is missing. Only that knows its deadlines, so it is due at once."""
        for _ in range(ATTEMPTS):
            loaded = await self.load_without_game(id)
            loaded.document.version += 1
            try:
                change(loaded)
            except Refusal as needs_the_game:
                raise Unreadable(id) from needs_the_game
            with suppress(Overtaken):
                return await self.commit(partial(self.save, loaded=loaded, due_at=now, now=now, claim=None))
        raise Refusal("busy")

    async def open_ids_of_game(self, game_id: str) -> list[int]:
        """It reads every open document."""
        query, found = select(self._table.c.id, self._table.c.body).where(self._table.c.is_open), []
        async with self._database.reading() as connection:
            for id, body in await connection.execute(query):
                with suppress(ValueError, msgspec.DecodeError):
                    if msgspec.json.decode(body, type=_OfGame).game_id == game_id:
                        found.append(id)
        return found

    async def change(
        self,
        id: int,
        change: Callable[[L], Awaitable[Steps | None]],
        load: Callable[[int], Awaitable[L]] | None = None,
    ) -> L:
        """Load a document, let `change` make its next version, and commit the steps that `change` returns.

        If somebody else was quicker, it all starts again. Without steps, nothing is saved.
        """
        for _ in range(ATTEMPTS):
            loaded = await self.load_next_version(id, load)
            steps = await change(loaded)
            with suppress(Overtaken):
                if steps:
                    await self.commit(steps)
                return loaded
        raise Refusal("busy")

    async def commit(self, steps: Steps) -> None:
        """Run `steps` in one transaction."""

        def work(connection: Connection) -> Transaction:
            steps(transaction := Transaction(connection, []))
            return transaction

        for step in (await self._database.write(work)).afterwards:
            step()

    def add(
        self, transaction: Transaction, loaded: L, due_at: int | None, now: int, claim: Claim[L] | None
    ) -> None:
        """Store a new document and give it its id. Without a claim, the scheduler delivers it."""
        show_at = now + LEASE if claim else now
        row = self.columns_of(loaded, due_at) | {
            "guild_id": loaded.document.guild_id,
            "posts": msgspec.json.encode(loaded.posts),
            "claim": claim and claim.token,
            "show_at": show_at,
        }
        added = insert(self._table).returning(self._table.c.id)
        loaded.document.id = transaction.connection.execute(added, row).scalar_one()
        self._save_details(transaction.connection, loaded)
        transaction.afterwards.append(lambda: self._saved(loaded, claim, due_at, show_at))

    def save(
        self, transaction: Transaction, loaded: L, due_at: int | None, now: int, claim: Claim[L] | None
    ) -> None:
        """Store the next version and mark it for delivery: by the claimant if the claim is free."""
        document = loaded.document
        columns, token = self.columns_of(loaded, due_at), claim.token if claim else None
        row = self.work.save(transaction.connection, document.id, document.version - 1, columns, token, now)
        if row is None:
            raise Overtaken
        self._save_details(transaction.connection, loaded)

        def afterwards() -> None:
            granted = claim if row.claim == token else None
            loaded.posts = granted.held.posts if granted and granted.held else _decode_outbox(row.posts)
            if claim:
                claim.held = None
            self._saved(loaded, granted, due_at, row.show_at)

        transaction.afterwards.append(afterwards)

    def _saved(self, loaded: L, granted: Claim[L] | None, *work_at: int | None) -> None:
        if granted:
            granted.held = loaded
        self.work.announce(*work_at)

    def _save_details(self, connection: Connection, loaded: L) -> None:
        """Write the rows beside the document's own, as far as they have changed."""
        id, roster, stored = loaded.document.id, self.roster_of(loaded), loaded.stored_roster
        if gone := [person for person, is_open in stored.items() if roster.get(person) != is_open]:
            connection.execute(
                delete(self._roster).where(self._roster_key == id, self._roster.c.person_id.in_(gone))
            )
        if rows := [
            {self._roster_key.name: id, "person_id": person, "is_open": is_open}
            for person, is_open in roster.items()
            if stored.get(person) != is_open
        ]:
            connection.execute(insert(self._roster), rows)

    async def delete(self, id: int) -> None:
        await self.commit(self.deleting(id))

    def deleting(self, id: int) -> Steps:
        row = delete(self._table).where(self._table.c.id == id)
        return lambda transaction: transaction.connection.execute(row).close()

    async def ids_naming(self, person_id: int) -> list[int]:
        """Of every document that names a person, in any server, open or over."""
        query = select(self._roster_key).where(self._roster.c.person_id == person_id)
        async with self._database.reading() as connection:
            return list(await connection.scalars(query.order_by(self._roster_key)))

    async def open_for(self, person_id: int) -> list[L]:
        return await self._newest(self._table.c.id.in_(select(self._roster_key).where(self._in(person_id))))

    async def open_naming(self, person_id: int) -> list[L]:
        """Like `open_for`, with those that a person has left or is asking to join."""
        naming = select(self._roster_key).where(self._roster.c.person_id == person_id)
        return await self._newest(self._table.c.id.in_(naming) & self._table.c.is_open)

    async def open_in_server(self, guild_id: int) -> list[L]:
        return await self._newest(self._open_in(guild_id))

    async def count_open_for(self, person_id: int) -> int:
        return await self._count(self._in(person_id))

    async def count_open_in_server(self, guild_id: int) -> int:
        return await self._count(self._open_in(guild_id))

    def _in(self, person_id: int) -> ColumnElement[bool]:
        return (self._roster.c.person_id == person_id) & self._roster.c.is_open

    def _open_in(self, guild_id: int) -> ColumnElement[bool]:
        return (self._table.c.guild_id == guild_id) & self._table.c.is_open

    async def _newest(self, condition: ColumnElement[bool]) -> list[L]:
        """The readable documents that fit, newest first."""
        async with self._database.reading() as connection:
            rows = await connection.execute(self._rows.where(condition).order_by(self._table.c.id.desc()))
        found = []
        for row in rows:
            with suppress(Unreadable):
                found.append(await self._loaded(row))
        return found

    async def _count(self, condition: ColumnElement[bool]) -> int:
        query = select(func.count()).where(condition)
        return await self._database.read(lambda each: each.execute(query).scalar_one())
