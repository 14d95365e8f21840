"""Pictures, drawn where they cannot keep the GIL from the event loop."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from functools import partial

from cachetools import LRUCache

from bot.workers.child import summary
from bot.workers.pool import Pool
from bot.workers.process import WorkerDied

log = logging.getLogger(__name__)

PICTURE_SECONDS, SLOW_SECONDS = 4.0, 60.0
PICTURES_HELD = 4
KEPT_BYTES = 2 * 2**20


class Painter:
    """Draws in `workers` processes, or in threads if that is 0. It keeps the latest, for reposts."""

    def __init__(self, workers: int = 0) -> None:
        self._recent: LRUCache[Hashable, bytes] = LRUCache(KEPT_BYTES, getsizeof=len)
        self._quick: Pool | None = None
        self._slow: Pool | None = None
        self.start(workers)

    def start(self, workers: int) -> None:
        """Switch from threads to so many processes, which then hold all the sprites."""
        if workers and not self._quick:
            self._quick = Pool(workers, depth=PICTURES_HELD)
            self._slow = Pool(1, idle_seconds=0, niceness=10)

    async def draw(
        self,
        drawing: Callable[[], bytes],
        *,
        key: Hashable | None = None,
        can_wait: bool = False,
        is_slow: bool = False,
        owner: Hashable = None,
    ) -> bytes | None:
        """The picture, or `None` if drawing it failed or hung. Equal keys mean the same picture."""
        if (content := self._recent.get(key)) is not None:
            return content
        try:
            if pool := self._slow if is_slow else self._quick:
                seconds = SLOW_SECONDS if is_slow else PICTURE_SECONDS
                run = partial(pool.run, drawing, seconds=seconds, priority=can_wait, owner=owner, key=key)
                try:
                    content = await run()
                except WorkerDied:
                    # It may have been dead before this picture came.
                    content = await run()
            else:
                content = await asyncio.wait_for(asyncio.to_thread(drawing), SLOW_SECONDS)
        except Exception as error:
            log.error("A picture was not drawn: %s", summary(error))
            return None
        if key is not None and len(content) <= KEPT_BYTES:
            self._recent[key] = content
        return content

    async def close(self) -> None:
        for pool in filter(None, (self._quick, self._slow)):
            pool.close()
            await pool.wait_closed()
