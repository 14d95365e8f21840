"""Reviewing a player's choices in the workers, once however often they ask."""

import asyncio
from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from bot.matches.model import Match
from bot.workers.thinker import Thinker
from games.core.playthrough import Entry
from games.core.types import Seat
from games.review import Moment, can_review, review_by_id

KEPT_REVIEWS = 256


class Reviewer:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._reviews: LRUCache[tuple[int, Seat], asyncio.Task[list[Moment]]] = LRUCache(KEPT_REVIEWS)

    async def moments(self, match: Match, log: Sequence[Entry], seat: Seat, asker_id: int) -> list[Moment]:
        """The costliest of the seat's own choices in a match that is over."""
        if not can_review(match.game):
            return []
        key = match.id, seat
        if key not in self._reviews:
            rules = match.game_id, match.rules_version, len(match.players), match.options
            skipped = frozenset((*match.players[seat].made_for, *match.players[seat].ordered))
            job = partial(review_by_id, *rules, match.seed, log, seat, skipped)
            self._reviews[key] = asyncio.create_task(self._thinker.run(job, owner=asker_id))
        try:
            return await asyncio.shield(self._reviews[key])
        except Exception:
            self._reviews.pop(key, None)
            raise
