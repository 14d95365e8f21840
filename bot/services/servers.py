"""Changing what a server has chosen, and noting that it has added or removed the bot."""

import asyncio
from collections.abc import Callable, Mapping

from msgspec import field

from bot.matches.people import ServerSettings
from bot.matches.time import Clock
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore


class ServerDefaults(FeatureValue):
    """The options that a server's lobbies open with, by game."""

    stored_as = "default-options"
    games: dict[str, dict[str, str]] = field(default_factory=dict)


class Welcomed(FeatureValue):
    stored_as = "welcomed"
    done: bool = False


class ServerService:
    def __init__(self, settings: SettingsStore, data: FeatureData, store: MatchStore, clock: Clock) -> None:
        self._settings, self._data, self._store, self._clock = settings, data, store, clock
        # A server's presses all reach one process, where two quick changes must not undo each other.
        self._changing = asyncio.Lock()

    async def settings(self, guild_id: int) -> ServerSettings:
        return await self._settings.server(guild_id)

    async def change(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._changing:
            old = await self.settings(guild_id)
            if (new := change(old)) != old:
                await self._settings.set_server(guild_id, new)
        return new

    async def default_options(self, guild_id: int) -> Mapping[str, dict[str, str]]:
        """By game."""
        return (await self._data.get(ServerDefaults, guild_id=guild_id)).games

    async def set_default_options(self, guild_id: int, by_game: Mapping[str, dict[str, str]]) -> None:
        async with self._changing:
            games = {**await self.default_options(guild_id), **by_game}
            kept = {id: options for id, options in games.items() if options}
            await self._data.put(ServerDefaults(kept), guild_id=guild_id)

    async def close_damaged_match(self, guild_id: int, match_id: int) -> None:
        await self._store.close_unreadable(match_id, guild_id)

    async def note_joined(self, guild_id: int) -> None:
        await self._settings.set_removed(guild_id, None)

    async def note_removed(self, guild_id: int) -> None:
        await self._settings.set_removed(guild_id, self._clock.now().wall)

    async def take_welcome(self, guild_id: int) -> bool:
        """Whether to welcome a server now. Noted at once, since no welcome is better than two."""
        # A server that comes back to its matches knows the bot.
        if (await self._data.get(Welcomed, guild_id=guild_id)).done or await self._store.open_in_server(
            guild_id
        ):
            return False
        await self._data.put(Welcomed(done=True), guild_id=guild_id)
        return True
