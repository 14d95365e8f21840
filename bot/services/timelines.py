"""The timelines of the matches that are being replayed."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.matches.model import Match
from bot.matches.timeline import Timeline
from bot.storage.match_store import MatchStore
from bot.workers.thinker import Thinker

KEPT_BYTES = 4 * 2**20
"""About ten matches of 2,000 actions, or some hundreds of the usual length."""


class Timelines:
    def __init__(self, store: MatchStore, thinker: Thinker) -> None:
        self._store, self._thinker = store, thinker
        self._recent: LRUCache[int, Timeline] = LRUCache(KEPT_BYTES, lambda each: min(each.size, KEPT_BYTES))
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def of(self, match: Match, asker_id: int) -> Timeline:
        """For a match that is over. Only the first to ask has its log read, and played in a worker."""
        async with self._locks.setdefault(match.id, asyncio.Lock()):
            if (timeline := self._recent.get(match.id)) is None:
                job = partial(Timeline, match, await self._store.log(match.id))
                timeline = self._recent[match.id] = await self._thinker.run(job, owner=asker_id)
        return timeline
