"""Marking the results that an organiser has overturned."""

from bot.matches.loaded import LoadedMatch
from bot.services.matches import MatchService
from bot.storage.documents import Steps, together
from bot.storage.match_store import MatchStore
from bot.storage.results import ResultStore


class Rulings:
    def __init__(self, store: MatchStore, matches: MatchService, results: ResultStore) -> None:
        self._store, self._matches, self._results = store, matches, results

    async def mark(self, match_id: int, *, overturned: bool) -> None:
        """Have a match's table, `/history` and `/stats` say so. Ratings go by what was played."""

        async def prepare(loaded: LoadedMatch) -> Steps | None:
            match = loaded.match
            if match.result is None or match.overturned == overturned:
                return None
            match.overturned = overturned
            match.mark_table_stale()
            return together(self._matches.saving(loaded, None, 0), self._results.marking(match))

        await self._store.change(match_id, prepare)
