"""Letting a match's computers play, and asking one for a hint."""

import time

from bot.matches import banks, clocks, turns
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match, Phase
from bot.matches.time import SECOND, Clock
from bot.services.matches import MatchClaim, MatchService, settle
from bot.storage.documents import Steps
from bot.storage.match_store import MatchStore
from bot.workers.thinker import Thinker
from games.core.timing import stamped
from games.core.types import Seat
from games.opponents.base import Choice, Level
from games.opponents.registry import Question, question_for

THINKING_SECONDS = 2.0
"""After this long, what the computers have done so far is saved and shown."""
BETWEEN_ROUNDS = SECOND // 2
"""How soon the scheduler lets them go on."""


class Computers:
    def __init__(self, store: MatchStore, matches: MatchService, clock: Clock, thinker: Thinker) -> None:
        self._store, self._matches, self._clock, self._thinker = store, matches, clock, thinker

    def have_work(self, match: Match) -> bool:
        return bool(self._to_ask(match)) or _unwatched_tick(match) is not None

    async def play(self, loaded: LoadedMatch, claim: MatchClaim | None = None) -> LoadedMatch:
        """The match after its computers' actions. `loaded` itself is left as it is."""
        if not self.have_work(loaded.match):
            return loaded

        async def prepare(fresh: LoadedMatch) -> Steps | None:
            give_up_at = time.perf_counter() + THINKING_SECONDS
            while time.perf_counter() < give_up_at and await self._one_action(fresh.match):
                settle(fresh.match, self._clock.now())
            if not fresh.match.unsaved:
                return None
            return await self._matches.saving_with_owner(fresh, claim, BETWEEN_ROUNDS)

        fresh = await self._store.change(loaded.match.id, prepare)
        return fresh if fresh.match.unsaved else loaded

    def _to_ask(self, match: Match) -> list[Seat]:
        """The computers that can act. Those who only may come first, or their moment would always pass."""
        awaited, now = match.awaited, self._clock.now()
        ready = [
            seat
            for seat in match.actors
            if match.players[seat].is_computer
            and (seat not in awaited or clocks.computer_time(match, seat) <= now.running)
        ]
        return sorted(ready, key=lambda seat: seat in awaited)

    async def _one_action(self, match: Match) -> bool:
        for seat in self._to_ask(match):
            question = _question(match, seat, banks.level_within_clock(match, seat))
            if choice := await self._thinker.choose(question, owner=match.host_id):
                now = self._clock.now()
                stamp = max(now.wall, match.ticked_at) + choice.reaction_ms
                action = stamped(choice.action, stamp) if match.game.timer else choice.action
                if match.players[seat].person and question.legal[1:]:
                    match.players[seat].made_for.append(match.log_length)
                turns.play(match, seat, action, now, by_bot=True)
                return True
        if (tick_at := _unwatched_tick(match)) is not None:
            clocks.tick(match, max(tick_at, match.ticked_at), self._clock.now())
            return True
        return False

    async def hint(
        self, match_id: int, person_id: int, seat: Seat | None = None
    ) -> tuple[LoadedMatch, Choice]:
        loaded = await self._matches.change(
            match_id, lambda match, now: turns.take_hint(match, person_id, seat)
        )
        question = _question(loaded.match, loaded.match.seat_of(person_id, seat), Level.HARD)
        choice = await self._thinker.choose(question, owner=person_id, urgent=False)
        assert choice is not None
        return loaded, choice


def _unwatched_tick(match: Match) -> int | None:
    """The next tick of a match that every person is out of, which need not be waited for."""
    unwatched = match.phase is Phase.PLAYING and not clocks.contenders(match)
    return match.game.next_tick(match.state) if unwatched else None


def _question(match: Match, seat: Seat, level: Level) -> Question:
    # The salt holds while the seat's decision does, so asking again gives no second chance.
    player = match.players[seat]
    salt = match.salt or f"{match.id}:{match.started_at}:{seat}:{player.fresh_from}:{player.turn}"
    return question_for(match.game, match.state, seat, level, salt)
