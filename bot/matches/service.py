"""The one way to change a match: load it, change it, and save it unless somebody else was quicker."""

import secrets
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from bot.matches import clocks, proposals, turns
from bot.matches.model import Match, Phase
from bot.matches.people import Person
from bot.matches.posts import Posts, Sitting
from bot.matches.thinking import Thinker
from bot.matches.time import SECOND, Clock, Instant
from bot.storage.matches import MatchStore
from games.core.chance import SEED_BYTES
from games.core.playthrough import Entry
from games.core.timing import stamped
from games.core.types import Action, Refusal, Seat
from games.opponents.base import Choice, Level
from games.opponents.registry import Question, question_for

Change: TypeAlias = Callable[[Match, Instant], None]

OPEN_MATCHES_A_PERSON = 50
OPEN_MATCHES_A_SERVER = 1000

ATTEMPTS = 12
THINKING_SECONDS = 2.0
"""After this long, what the computers have done so far is saved and shown."""
LEFT_TO_THE_CALLER = 15 * SECOND
"""Whoever changes a match also lets its computers play. The worker steps in only if they did not."""
BREATH = SECOND // 2


class Refused(Exception):
    """A refusal, with the match that it is about."""

    def __init__(self, refusal: Refusal, sitting: Sitting) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal
        self.sitting = sitting


class MatchService:
    def __init__(self, store: MatchStore, clock: Clock, thinker: Thinker) -> None:
        self.store = store
        self.clock = clock
        self.thinker = thinker
        self.new_seed: Callable[[], bytes] = lambda: secrets.token_bytes(SEED_BYTES)

    async def open(self, match: Match, channel_id: int) -> Sitting:
        """Store a new match, claimed for the caller to show."""
        await self.check_room_for(match.host_id)
        if await self.store.count_open_in_server(match.guild_id) >= OPEN_MATCHES_A_SERVER:
            raise Refusal("server-limit", limit=OPEN_MATCHES_A_SERVER)
        now = self.clock.now()
        match.changed_at = now.running
        sitting = Sitting(match, Posts(channel_id))
        await self.store.add(sitting, clocks.due_at(match, now, LEFT_TO_THE_CALLER), now.running)
        return sitting

    async def check_room_for(self, person_id: int) -> None:
        if await self.store.count_open_for(person_id) >= OPEN_MATCHES_A_PERSON:
            raise Refusal("person-limit", limit=OPEN_MATCHES_A_PERSON)

    async def change(
        self, match_id: int, change: Change, *, public: bool = True, claim: bool = True
    ) -> Sitting:
        """Commit a change and all that follows from it by itself, or raise `Refused` with nothing changed.

        A change that is not `public` redraws the table only if it says so. With `claim` the caller is to
        deliver the match, if it gets the claim; without, the worker does.
        """
        for _ in range(ATTEMPTS):
            sitting = await self.store.load(match_id)
            match, now = sitting.match, self.clock.now()
            match.version += 1
            try:
                change(match, now)
            except Refusal as refusal:
                raise Refused(refusal, await self.store.load(match_id)) from refusal
            if public:
                match.show()
            _settle(match, now)
            if await self._save(sitting, LEFT_TO_THE_CALLER, claim=claim):
                return sitting
        raise Refusal("busy")

    async def press(
        self, match_id: int, person: Person, version: int | None, action: Action, stamp: int = 0
    ) -> Sitting:
        return await self.change(
            match_id, lambda match, now: turns.press(match, person, version, action, stamp, now), public=False
        )

    async def run_clock(self, match_id: int) -> None:
        """Do for a match whatever has fallen due."""
        await self.let_computers_play(await self.change(match_id, clocks.run_out, public=False, claim=False))

    async def let_computers_play(self, sitting: Sitting) -> Sitting:
        """The match after its computers' actions. `sitting` itself is left as it is."""
        if not self._computers_to_ask(sitting.match) and _unwatched_tick(sitting.match) is None:
            return sitting
        for _ in range(ATTEMPTS):
            fresh = await self.store.load(sitting.match.id)
            fresh.match.version += 1
            give_up_at = time.perf_counter() + THINKING_SECONDS
            while time.perf_counter() < give_up_at and await self._one_computer_action(fresh.match):
                _settle(fresh.match, self.clock.now())
            if not fresh.match.unsaved:
                break
            fresh.claim = sitting.claim
            if await self._save(fresh, BREATH, claim=sitting.claim is not None):
                return fresh
        return sitting

    def _computers_to_ask(self, match: Match) -> list[Seat]:
        """Those who only may act come first, or their moment would always have passed."""
        awaited, now = match.awaited, self.clock.now()
        ready = [
            seat
            for seat in match.actors
            if match.players[seat].is_computer
            and (seat not in awaited or clocks.computer_time(match, seat) <= now.running)
        ]
        return sorted(ready, key=lambda seat: seat in awaited)

    async def _one_computer_action(self, match: Match) -> bool:
        for seat in self._computers_to_ask(match):
            if choice := await self.thinker.choose(_question(match, seat, match.players[seat].level)):
                now = self.clock.now()
                stamp = max(now.wall, match.ticked_at) + choice.reaction_ms
                turns.play(
                    match, seat, stamped(choice.action, stamp) if match.game.timer else choice.action, now
                )
                return True
        if (tick_at := _unwatched_tick(match)) is not None:
            clocks.tick(match, max(tick_at, match.ticked_at), self.clock.now())
            return True
        return False

    async def hint(self, match_id: int, person_id: int) -> tuple[Sitting, Choice]:
        def ask(match: Match, now: Instant) -> None:
            seat = turns.check_press(match, person_id, None)
            if not offers_hint(match, seat):
                raise Refusal("no-hints")
            match.assisted = True
            match.note("hint", seat)

        sitting = await self.change(match_id, ask, claim=False)
        choice = await self.thinker.choose(
            _question(sitting.match, sitting.match.seat_of(person_id), Level.HARD)
        )
        assert choice is not None
        return sitting, choice

    async def log_for_take_back(self, match_id: int) -> Sequence[Entry]:
        match = (await self.store.load(match_id)).match
        return await self.store.log(match_id) if match.game.duel else ()

    async def _save(self, sitting: Sitting, computers_in: int, *, claim: bool) -> bool:
        now = self.clock.now()
        if sitting.match.table_version == sitting.match.version:
            sitting.match.changed_at = now.running
        due_at = clocks.due_at(sitting.match, now, computers_in)
        return await self.store.save(sitting, due_at, now.running, claim=claim)


def offers_hint(match: Match, seat: Seat) -> bool:
    game = match.game
    if not match.hints or game.timer or seat not in match.awaited:
        return False
    # The table hears of a hint, so with a hidden hand it must not depend on having a choice.
    return match.has_hands or len(game.legal(match.state, seat)) > 1


def _settle(match: Match, now: Instant) -> None:
    clocks.take_attendance(match, now)
    if match.proposal and not proposals.undecided(match):
        # Whoever had yet to answer has gone, and silence is no consent.
        match.proposal = None
        match.show()
    turns.play_what_needs_nobody(match, now)


def _unwatched_tick(match: Match) -> int | None:
    """The next tick of a match that every person is out of, which need not be waited for."""
    unwatched = match.phase is Phase.PLAYING and not clocks.contenders(match)
    return match.game.next_tick(match.state) if unwatched else None


def _question(match: Match, seat: Seat, level: Level) -> Question:
    # The salt holds while the seat's decision does, so asking again gives no second chance.
    player = match.players[seat]
    salt = f"{match.id}:{match.started_at}:{seat}:{player.fresh_from}:{player.turn}:{player.read_to}"
    return question_for(match.game, match.state, seat, level, salt)
