"""How long somebody under a clock has waited for the bot between the presses of one move.

Picking a piece stores nothing, so this is kept in memory. A restart in mid-move loses a fraction of a second.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.discord_ui.transport.request import Request

MOST_PICKS = 3
"""No move takes more, and more would let somebody stop their clock by pressing."""


class Picking:
    def __init__(self) -> None:
        self._waits: LRUCache[tuple[int, int, int], dict[int, int | None]] = LRUCache(2000)
        """By match, version and person: the stamp of each pick, and when it was answered, in wall time."""

    @contextmanager
    def answering(self, request: Request, match_id: int, version: int) -> Iterator[None]:
        waits = self._waits.setdefault((match_id, version, request.person_id), {})
        # The next press may arrive before Discord has confirmed this answer.
        waits[request.stamp] = None
        try:
            yield
        finally:
            waits[request.stamp] = request.now.wall

    def stamp_without_waits(self, request: Request, match_id: int, version: int) -> int:
        """When the press that completes a move would have come, had its picks been answered at once."""
        waits = self._waits.get((match_id, version, request.person_id), {})
        waited, counted_to = 0, 0
        for began in sorted(waits)[:MOST_PICKS]:
            ended = min(waits[began] or request.stamp, request.stamp)
            waited += max(0, ended - max(began, counted_to))
            counted_to = max(counted_to, ended)
        return request.stamp - waited
