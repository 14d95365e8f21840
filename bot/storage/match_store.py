"""Matches and their logs."""

import asyncio
import logging
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, delete, insert, select, update

from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_state import Role
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.results import rebuild_snapshot
from bot.matches.waits import awaited_people
from bot.storage import waits
from bot.storage.database import Database
from bot.storage.documents import DocumentStore, settings_in
from bot.storage.tables import actions, matches, seats
from games.core.playthrough import Entry
from games.registry import has_game

log = logging.getLogger(__name__)

_decode_match = msgspec.json.Decoder(Match).decode
_LOG = insert(actions)
_OTHER_WAITS = select(waits.OTHER_WAITS)


class MatchStore(DocumentStore[LoadedMatch]):
    missing = "unknown-match"

    def __init__(self, database: Database) -> None:
        super().__init__(database, matches, seats.c.match_id)
        self._with_waits = self._by_id.add_columns(waits.OTHER_WAITS)

    async def load_for(self, person_id: int, match_id: int) -> LoadedMatch:
        """With what else waits for a person, in the same statement."""
        row = await self._row(self._with_waits, row=match_id, person=person_id)
        loaded = await self._loaded(row)
        loaded.other_waits[person_id] = waits.waits_for(person_id, row.other_waits)
        return loaded

    async def other_waits(self, person_id: int, loaded: LoadedMatch) -> dict[int, int]:
        """The other matches that wait for a person: the server that they play each in, by its id."""
        if person_id in loaded.other_waits:
            return loaded.other_waits[person_id]
        row = await self._row(_OTHER_WAITS, row=loaded.match.id, person=person_id)
        return waits.waits_for(person_id, row.other_waits)

    async def _decode(self, row: Row[*tuple[Any, ...]], posts: Outbox) -> LoadedMatch:
        match = _decode_match(row.body)
        if has_game(match.game_id) and not match.has_sound_snapshot():
            log.warning("The snapshot of match %s is damaged, and is rebuilt from its log", row.id)
            await asyncio.to_thread(rebuild_snapshot, match, await self.log(row.id))
        return LoadedMatch(match, posts, stored_log_length=match.log_length, server=settings_in(row))

    def roster_of(self, loaded: LoadedMatch) -> dict[int, bool]:
        match = loaded.match
        guests = [
            match.host_id,
            *match.former_ids,
            *match.lobby.named_ids,
            *([match.proposal.by.id] if match.proposal else []),
        ]
        seated = [player.person.id for player in match.players if player.person]
        return dict.fromkeys([*guests, *seated], False) | {
            person.id: match.is_open for person in match.people.values()
        }

    def own_columns(self, loaded: LoadedMatch) -> dict[str, Any]:
        match = loaded.match
        awaited = waits.written(awaited_people(match, loaded.posts))
        return {
            "is_open": match.is_open,
            "is_live": match.is_live,
            "is_private": match.private,
            "awaited": awaited,
        }

    def _save_details(self, connection: Connection, loaded: LoadedMatch) -> None:
        super()._save_details(connection, loaded)
        match = loaded.match
        kept = match.log_length - len(match.unsaved)
        if kept < loaded.stored_log_length:
            connection.execute(
                delete(actions).where(actions.c.match_id == match.id, actions.c.number >= kept)
            )
        if match.unsaved:
            rows = [
                {"match_id": match.id, "number": number, "seat": seat, "action": action}
                for number, (seat, action) in enumerate(match.unsaved, kept)
            ]
            connection.execute(_LOG, rows)

    async def log(self, match_id: int) -> list[Entry]:
        query = select(actions.c.seat, actions.c.action).where(actions.c.match_id == match_id)
        async with self._database.reading() as connection:
            return [Entry(*row) for row in await connection.execute(query.order_by(actions.c.number))]

    async def invitations_for(self, person_id: int) -> list[LoadedMatch]:
        """The lobbies that wait for a person's answer, newest first."""
        named = await self.open_naming(person_id)
        return [each for each in named if each.match.lobby.role_of(person_id) is Role.GUEST]

    async def count_tables_in(self, guild_id: int) -> int:
        """How many open matches a server has, apart from the private ones."""
        return await self._count(self._open_in(guild_id) & ~matches.c.is_private)

    async def open_ids_in_server(self, guild_id: int) -> list[int]:
        """Also of the matches that cannot be read."""
        async with self._database.reading() as connection:
            return list(await connection.scalars(select(matches.c.id).where(self._open_in(guild_id))))

    async def close_unreadable(self, match_id: int, guild_id: int) -> None:
        """Take a server's damaged match off every list and queue. Its row stays, for a repair."""
        own = update(matches).where(matches.c.id == match_id, matches.c.guild_id == guild_id)
        async with self._database.writing() as connection:
            if (await connection.execute(own.values(is_open=False, due_at=None, show_at=None))).rowcount:
                await connection.execute(
                    update(seats).where(seats.c.match_id == match_id).values(is_open=False)
                )
