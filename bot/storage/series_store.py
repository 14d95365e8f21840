"""Series of every format."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, delete, select

from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.series.formats import format_of, formats
from bot.series.model import LoadedSeries, Series
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.documents import DocumentStore, Overtaken, Transaction
from bot.storage.series_pages import SeriesPages, body_of, save_pages


class SeriesStore(DocumentStore[LoadedSeries]):
    missing = "series-over"

    def __init__(self, database: Database) -> None:
        super().__init__(database, tables.series, tables.entrants.c.series_id)
        self._pages = SeriesPages(database)

    async def _decode(self, row: Row[*tuple[Any, ...]], posts: Outbox) -> LoadedSeries:
        if row.format not in formats():
            raise ValueError(row.format)
        body = msgspec.json.decode(row.body, type=formats()[row.format].series_type)
        series, pages = await self._pages.completed(row.id, body)
        return LoadedSeries(series, posts, stored_pages=pages)

    def body_of(self, loaded: LoadedSeries) -> Series:
        return body_of(loaded.series)

    def _save_details(self, connection: Connection, loaded: LoadedSeries) -> None:
        super()._save_details(connection, loaded)
        save_pages(connection, loaded.series, loaded.stored_pages)

    def roster_of(self, loaded: LoadedSeries) -> dict[int, bool]:
        series = loaded.series
        is_open = not format_of(series).is_over(series)
        return {series.host_id: False} | {
            entrant.person.id: is_open and not entrant.gone for entrant in series.entrants if entrant.person
        }

    async def with_key(self, guild_id: int, unique_key: str) -> LoadedSeries | None:
        query = self._rows.where(self._table.c.guild_id == guild_id, self._table.c.unique_key == unique_key)
        row = await self._database.read(lambda each: each.execute(query).first())
        return await self._loaded(row) if row else None

    async def version_of(self, series_id: int) -> int | None:
        query = select(self._table.c.version).where(self._table.c.id == series_id)
        version: int | None = await self._database.read(lambda each: each.scalar(query))
        return version

    def remove_lobby(self, transaction: Transaction, lobby: Match) -> None:
        """Delete a lobby that has become a series, unless it has changed since it was loaded for a change."""
        row = tables.matches.c
        as_loaded = delete(tables.matches).where(row.id == lobby.id, row.version == lobby.version - 1)
        if not transaction.connection.execute(as_loaded).rowcount:
            raise Overtaken

    def own_columns(self, loaded: LoadedSeries) -> dict[str, Any]:
        return {
            "is_open": not format_of(loaded.series).is_over(loaded.series),
            "format": loaded.series.format,
            "unique_key": loaded.series.unique_key,
        }
