"""The rule of running time: it passes only while the bot can take a move.

The bot shows that it can by signs of life, which are writes to the database while it is connected to Discord.
Running time follows the machine's steady clock from one to the next. If a sign fails, is late or never comes,
running time goes back to the last one and stands there until the next.
"""

import logging
from collections.abc import Sequence

from sqlalchemy.exc import OperationalError

from bot.matches.time import SECOND, Clock
from bot.storage.installation import Installation

log = logging.getLogger(__name__)

HEARTBEAT = 5 * SECOND
"""The shortest time between two signs of life."""
LATE_AFTER = 2 * HEARTBEAT
"""A sign of life that is so much later than promised shows that the process was frozen, or its database."""
OUTAGE = 30 * SECOND
"""The longest that an outage goes unnoticed, by its own process or by the others."""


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
        self._alive_at = 0
        """The running time of the last sign of life."""
        self._next_sign_at = 0
        self._is_stopped = False
        self._failure: str | None = None
        """What is wrong with the database, as the log has told it."""

    @property
    def is_running(self) -> bool:
        """Whether running time passes."""
        return not (self._is_stopped or self._clock.now().running == self._clock.stops_at)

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
        """Go on from the running time that the database has."""
        self._stop(0)
        self._down_since = dict.fromkeys(self._down_since)
        await self.beat()

    async def connect(self, shard: int) -> None:
        if (since := self._down_since[shard]) is None:
            return
        # Before the scheduler can look, since other processes may have gone on meanwhile.
        await self._try_to_beat()
        self._down_since[shard] = None
        if (now := self._clock.now().running) - since > OUTAGE:
            self._back_at[shard] = now
        await self._try_to_beat()

    async def disconnect(self, *shards: int) -> None:
        """Note that some shards are down, or without any that all are."""
        self._stop_if_late()
        was_online, now = self.is_online, self._clock.now().running
        for shard in shards or self._down_since:
            if self._down_since[shard] is None:
                self._down_since[shard] = now
        if was_online and not self.is_online:
            self._stop(now)
            await self._try_to_beat()

    def promise_sign(self, running: int | None) -> None:
        """Say when the next sign of life is due at the latest, or with `None` that nothing waits for one."""
        self._stop_if_late()
        if not self._is_stopped:
            self._clock.stops_at = None if running is None else running + LATE_AFTER

    def note_failure(self, error: OperationalError) -> None:
        """Stop running time, because the database takes no move. The log tells of each cause once."""
        self._stop_if_late()
        if not self._is_stopped:
            self._stop(max(self._alive_at, self._clock.now().running - OUTAGE))
        if self._failure != repr(error.orig):
            self._failure = repr(error.orig)
            log.warning("The database has failed, so all clocks stand still: %s", self._failure)

    async def beat(self) -> None:
        """Give a sign of life, unless the last is recent. It starts running time again."""
        self._stop_if_late()
        now = self._clock.now()
        if not self._is_stopped and now.running < self._next_sign_at:
            return
        # At once, so that the presses that arrive meanwhile do not all give one.
        self._next_sign_at = now.running + HEARTBEAT
        # Running time has not stood still if another process has given a sign of late.
        tolerance = OUTAGE if self._is_stopped and not self.alone else 0
        stored = now.wall - await self._installation.beat(now.wall, tolerance, now.running)
        self._stop_if_late()
        self._go_on(stored)

    async def note_press(self) -> None:
        """Give a sign of life, or a crash after a quiet hour's first press would count that hour as downtime.

        A locked database is slow to fail, so after a failure the only process leaves it to the scheduler.
        """
        if not (self._failure and self.alone):
            await self.beat()

    async def _try_to_beat(self) -> None:
        try:
            await self.beat()
        except OperationalError as error:
            self.note_failure(error)

    def _go_on(self, stored: int) -> None:
        """Let running time pass after a sign of life, from no earlier than the database has it."""
        self._alive_at, self._next_sign_at = stored, stored + HEARTBEAT
        running, promised = max(stored, self._clock.now().running), self._clock.stops_at
        if self.is_online:
            self._is_stopped, next_due = False, running + HEARTBEAT + LATE_AFTER
            self._clock.set(running, stops_at=None if promised is None else max(promised, next_due))
        else:
            self._stop(running)
        if self._failure:
            self._failure = None
            log.warning("The database works again")

    def _stop_if_late(self) -> None:
        if not self._is_stopped and not self.is_running:
            log.info("The machine or its database was held up, which counts against nobody")
            self._stop(self._alive_at)

    def _stop(self, running: int) -> None:
        self._is_stopped = True
        self._clock.set(running, stops_at=running)
