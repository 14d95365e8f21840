"""Runs the deliveries of a claimed match, and settles when it is next to be looked at."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from sqlalchemy.exc import DBAPIError, OperationalError

from bot import metrics
from bot.discord_ui.delivery import Delivery
from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.postbox import Postbox
from bot.matches.calls import calls
from bot.matches.people import TURN_TIME, Pace
from bot.matches.posts import Sitting
from bot.matches.service import MatchService, Refused
from bot.matches.time import HOUR, SECOND, Instant
from bot.storage.matches import LEASE, ClaimLost
from bot.storage.people import Directory

log = logging.getLogger(__name__)

FIRST_RETRY = 5 * SECOND
LAST_RETRY = HOUR
MOST_FOR_PRESSES = 32


class Courier:
    def __init__(self, postbox: Postbox, service: MatchService, directory: Directory) -> None:
        self.postbox = postbox
        self.service = service
        self.directory = directory
        self._for_presses = asyncio.Semaphore(MOST_FOR_PRESSES)
        self.once_over: list[Callable[[Sitting], Awaitable[None]]] = []
        """What else a match that is over is owed. Like a post, each is tried until a delivery succeeds."""

    async def deliver_or_queue(self, sitting: Sitting) -> None:
        """After a press. A backlog waits in the database, where it holds up no answer, live tables first."""
        now = self.service.clock.now().running
        try:
            if not self._for_presses.locked():
                async with self._for_presses:
                    await self.deliver(sitting)
            elif sitting.claim is not None:
                head_start = TURN_TIME[Pace.LIVE] if sitting.match.pace is Pace.LIVE else 0
                await self.service.store.release(sitting, now - head_start, now)
        except DBAPIError as error:
            # The press itself is saved and answered, and the claim will run out.
            log.warning("Match %s will be shown later: %s", sitting.match.id, error.orig)

    async def deliver(self, sitting: Sitting) -> None:
        """Does nothing without the claim: its holder finds the match changed, and goes round again."""
        if sitting.claim is None:
            return
        match, posts, clock = sitting.match, sitting.posts, self.service.clock
        # The DM of somebody who has been erased or replaced is forgotten.
        posts.forget_all_but({player.person.id for player in match.players if player.person})
        delivery = Delivery(self.postbox, self.service.store, self.directory, sitting, clock.now())
        try:
            async with asyncio.timeout(0.8 * LEASE / SECOND):
                for settle in () if match.is_open else self.once_over:
                    await settle(sitting)
                await delivery.run()
            posts.failures = 0
            next_at = min((call.at for call in calls(match, posts, clock.now())), default=None)
        except Exception as error:
            if fault_of(error) is Fault.PASSING or isinstance(error, ClaimLost | OperationalError):
                log.warning("Match %s will be shown later: %s", match.id, type(error).__name__)
            else:
                log.exception("Match %s could not be shown", match.id)
            next_at = _retry_time(error, posts.failures, clock.now())
            posts.failures += 1
        metrics.DELIVERIES.labels("failed" if posts.failures else "done").inc()
        await self.service.store.release(sitting, next_at, clock.now().running)
        for change in delivery.consequences:
            with suppress(Refused):
                await self.service.change(match.id, change, claim=False)


def back_off(failures: int) -> int:
    return min(LAST_RETRY, FIRST_RETRY << min(failures, 16))


def _retry_time(error: Exception, failures: int, now: Instant) -> int | None:
    if isinstance(error, discord.HTTPException) and fault_of(error) is Fault.OURS:
        # Discord will refuse the same message again, so the next change is the next try.
        return None
    told_to_wait = round(error.retry_after * SECOND) if isinstance(error, discord.RateLimited) else 0
    return now.running + max(told_to_wait, back_off(failures))
