"""Doing for a match whatever has fallen due: timeouts, ticks, computers' moves, and counting its result."""

from collections.abc import Callable

from bot.matches import clocks
from bot.matches.calls import untold
from bot.matches.loaded import LoadedMatch
from bot.matches.model import NO_SERVER, Match
from bot.matches.time import SECOND, Clock, Instant
from bot.services.computers import Computers
from bot.services.matches import LEFT_TO_THE_CALLER, MatchService, settle
from bot.services.series import SeriesService
from bot.storage.documents import Steps
from bot.storage.match_store import MatchStore
from bot.storage.results import ResultStore

WAIT_FOR_TABLE = SECOND // 2
"""How soon a timed game looks again whether its table has been shown."""


class Deadlines:
    def __init__(
        self,
        store: MatchStore,
        matches: MatchService,
        computers: Computers,
        series: SeriesService,
        results: ResultStore,
        clock: Clock,
        connected_since: Callable[[int], int] = lambda guild_id: 0,
    ) -> None:
        """`connected_since` gives the running time since which a server's presses have been arriving."""
        self._store, self._matches, self._computers = store, matches, computers
        self._series, self._results = series, results
        self._clock, self._connected_since = clock, connected_since

    async def run(self, match_id: int) -> None:
        loaded = await self._store.change(match_id, self._run_out)
        await self._computers.play(loaded)

    async def _run_out(self, loaded: LoadedMatch) -> Steps:
        match, posts = loaded.match, loaded.posts
        if match.uncounted:
            # Either may be repeated, and so a crash between them loses nothing.
            await self._results.enter(match)
            await self._series.score(loaded)
            match.uncounted = False
        now, log_length = self._clock.now(), match.log_length
        is_shown = not match.has_table or all(
            each.table and each.table.revision == match.table_version for each in posts.places
        )
        self._excuse(match, untold(match, posts), now)
        clocks.run_out(
            match, now, is_shown=is_shown, seed=None if match.has_started else self._matches.new_seed()
        )
        settle(match, now)
        is_held = not is_shown and match.log_length == log_length
        return await self._matches.saving_with_owner(
            loaded, None, LEFT_TO_THE_CALLER, not_before=now.running + WAIT_FOR_TABLE if is_held else 0
        )

    def _excuse(self, match: Match, not_told: list[int], now: Instant) -> None:
        """Give a new turn's time to those whose time is up, but who were not told or could not press."""
        pressed_in = [match.guild_id, *([NO_SERVER] if match.has_hands else [])]
        for seat in match.awaited:
            if (limit := clocks.deadline(match, match.players[seat])) is not None and limit <= now.running:
                since = now.running if seat in not_told else max(map(self._connected_since, pressed_in))
                clocks.restart(match, seat, since)
