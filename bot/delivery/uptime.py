"""Whether presses can reach the bot, and keeping the time when they cannot off everybody's clock."""

from collections.abc import Sequence

from bot.matches.time import SECOND, Clock
from bot.storage.installation import Installation

HEARTBEAT = 5 * SECOND
"""The shortest time between two signs of life."""
OUTAGE = 30 * SECOND


class Uptime:
    """While all of its shards are down, running time stands still. While one is, only its matches wait."""

    def __init__(
        self,
        installation: Installation,
        clock: Clock,
        shard_ids: Sequence[int],
        shard_count: int,
        *,
        alone: bool,
    ) -> None:
        self._installation, self._clock, self._shard_count = installation, clock, shard_count
        self.alone = alone
        """Whether this is the only process."""
        self._down_since: dict[int, int | None] = dict.fromkeys(shard_ids, 0)
        self._back_at: dict[int, int] = {}
        self._beaten_at: int | None = None

    @property
    def is_online(self) -> bool:
        return None in self._down_since.values()

    @property
    def is_fully_online(self) -> bool:
        return all(since is None for since in self._down_since.values())

    def serves(self, guild_id: int) -> bool:
        return self._shard_of(guild_id) in self._down_since

    def connected_since(self, guild_id: int) -> int:
        """The running time since which a server's presses have been arriving, as far as we know."""
        shard = self._shard_of(guild_id)
        return (
            self._back_at.get(shard, 0) if self._down_since.get(shard) is None else self._clock.now().running
        )

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    async def start(self) -> None:
        await self.beat()
        self._down_since = dict.fromkeys(self._down_since)

    async def connect(self, shard: int) -> None:
        if (since := self._down_since[shard]) is None:
            return
        try:
            if not self.is_online:
                self.note_outage()
                await self.beat()
        finally:
            self._down_since[shard] = None
        if (now := self._clock.now().running) - since > OUTAGE:
            self._back_at[shard] = now

    async def disconnect(self, *shards: int) -> None:
        """Note that some shards are down, or without any that all are."""
        was_online, now = self.is_online, self._clock.now().running
        for shard in shards or self._down_since:
            if self._down_since[shard] is None:
                self._down_since[shard] = now
        if was_online and not self.is_online:
            await self._give_sign_of_life(None)

    def note_outage(self) -> None:
        """Have the next beat take the silence before it off the clock."""
        self._beaten_at = None

    async def beat(self) -> None:
        """Give a sign of life, unless the last is recent."""
        if self._beaten_at is None:
            await self._give_sign_of_life(0 if self.alone else OUTAGE)
        elif self._clock.now().wall >= self._beaten_at + HEARTBEAT:
            await self._give_sign_of_life(None)

    async def _give_sign_of_life(self, tolerance: int | None) -> None:
        wall = self._clock.now().wall
        if tolerance is None:
            # At once, so that the presses that arrive meanwhile do not all give one.
            self._beaten_at = wall
        self._clock.downtime = await self._installation.beat(wall, tolerance)
        self._beaten_at = wall
