"""The released ways to store and change a match, in which the caller holds the claim, on top of today's."""

import logging
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

import msgspec

from bot.matches import clocks, turns
from bot.matches.calls import Call, CallReason, call_number_of
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Clock
from bot.services import matches as service
from bot.services.computers import Computers
from bot.storage import match_store
from bot.storage.database import Database
from bot.storage.documents import Claim, Overtaken, Unreadable
from bot.storage.results import ResultStore
from bot.storage.stats import StatsStore
from bot.storage.work import ClaimLost, new_token
from bot.workers.thinker import Thinker
from games.core.playthrough import Entry
from games.core.types import Action, Seat
from games.opponents.base import Choice
from games.opponents.registry import Question

log = logging.getLogger(__name__)


class NightGame(NamedTuple):
    night_id: int
    deal: int
    guests: tuple[int, ...]


@dataclass
class Sitting:
    match: Match
    posts: Outbox
    claim: int | None = None
    stored_roster: dict[int, bool] = field(default_factory=dict)
    stored_log_length: int = 0


def _sitting(loaded: LoadedMatch, claim: Claim[LoadedMatch] | None = None) -> Sitting:
    token = claim.token if claim and claim.held else None
    return Sitting(loaded.match, loaded.posts, token, loaded.stored_roster, loaded.stored_log_length)


def _loaded(sitting: Sitting) -> LoadedMatch:
    return LoadedMatch(sitting.match, sitting.posts, sitting.stored_roster, sitting.stored_log_length)


def mark_called(match: Match, posts: Outbox, seat: Seat, why: CallReason = CallReason.TURN) -> None:
    posts.called[seat] = call_number_of(match, seat)
    if why is CallReason.REMINDER:
        posts.reminded[seat] = posts.called[seat]


def name_of(match: Match, call: Call) -> str:
    return f"{call.seat}:{call.why}:{call_number_of(match, call.seat)}"


def columns_of(match: Match, due_at: int | None) -> dict[str, Any]:
    row = {"is_open": match.is_open, "is_live": match.pace.is_live, "version": match.version}
    return row | {"due_at": due_at, "body": msgspec.json.encode(match)}


class Ledger(ResultStore):
    async def count(self, sitting: Sitting) -> None:
        await self.enter(sitting.match)


class Listed(NamedTuple):
    number: int
    match_id: int


class Figures(StatsStore):
    async def history(
        self, guild_id: int, scope: str, person_id: int | None, *, before: int | None, most: int
    ) -> list[Listed]:
        found = await self.entries(guild_id, scope, person_id, before=before, most=most)
        return [Listed(each.number, each.match_id) for each in found]


class MatchStore:
    def __init__(self, database: Database) -> None:
        self.current = match_store.MatchStore(database)
        self._work = self.current.work
        self.on_work: Callable[[int], None] = lambda at: None
        self._work.on_work = lambda at: self.on_work(at)

    async def add(self, sitting: Sitting, due_at: int | None, now: int) -> None:
        claim, loaded = Claim[LoadedMatch](), _loaded(sitting)
        await self.current.commit(lambda each: self.current.add(each, loaded, due_at, now, claim))
        sitting.claim = claim.token

    async def load(self, match_id: int) -> Sitting:
        return _sitting(await self.current.load(match_id))

    async def save(self, sitting: Sitting, due_at: int | None, now: int, *, claim: bool) -> bool:
        wanted, loaded = Claim[LoadedMatch](sitting.claim or new_token()) if claim else None, _loaded(sitting)
        try:
            await self.current.commit(lambda each: self.current.save(each, loaded, due_at, now, wanted))
        except Overtaken:
            return False
        sitting.posts, sitting.claim = loaded.posts, _sitting(loaded, wanted).claim
        return True

    async def discard(self, match_id: int) -> None:
        await self.current.delete(match_id)

    async def log(self, match_id: int) -> list[Entry]:
        return await self.current.log(match_id)

    async def open_for(self, person_id: int) -> list[Sitting]:
        return list(map(_sitting, await self.current.open_for(person_id)))

    async def open_in_server(self, guild_id: int) -> list[Sitting]:
        return list(map(_sitting, await self.current.open_in_server(guild_id)))

    async def count_open_for(self, person_id: int) -> int:
        return await self.current.count_open_for(person_id)

    async def count_open_in_server(self, guild_id: int) -> int:
        return await self.current.count_open_in_server(guild_id)

    async def next_work(self) -> tuple[int | None, int | None]:
        times = await self._work.next_times()
        due_at, show_at = (
            min((at for at in times[first::2] if at is not None), default=None) for first in (0, 1)
        )
        return due_at, show_at

    async def claim_due(self, now: int, most: int) -> list[int]:
        live = await self._work.take("due_at", True, now, most)
        return live + await self._work.take("due_at", False, now, most - len(live))

    async def claim_unshown(self, now: int, most: int) -> list[Sitting]:
        token, claimed = new_token(), []
        ids = await self._work.take("show_at", True, now, most, token)
        for id in ids + await self._work.take("show_at", False, now, most - len(ids), token):
            with suppress(Unreadable):
                claimed.append(await self.load(id))
                claimed[-1].claim = token
        return claimed

    async def break_claims(self, now: int) -> None:
        await self._work.break_claims(now)

    async def put_clock_aside(self, match_id: int, now: int) -> None:
        await self._work.put_aside("due_at", match_id, now)

    async def claim(self, match_id: int, now: int) -> Sitting:
        granted = await self._work.claim(match_id, token := new_token(), now)
        sitting = await self.load(match_id)
        sitting.claim = token if granted else None
        return sitting

    async def save_posts(self, sitting: Sitting) -> None:
        if sitting.claim is None:
            raise ClaimLost
        await self._work.save_outbox(sitting.match.id, sitting.claim, sitting.posts)

    async def release(self, sitting: Sitting, next_at: int | None, now: int) -> None:
        match, token, sitting.claim = sitting.match, sitting.claim, None
        if token is not None:
            await self._work.release(match.id, token, sitting.posts, match.version, next_at, now)


class _OwnThinker:
    """A caller's thinker, which takes the question alone."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker

    async def choose(self, question: Question, *, owner: Hashable, urgent: bool = True) -> Choice | None:
        return await self._thinker.choose(question)


class MatchService:
    def __init__(self, store: MatchStore, clock: Clock, thinker: Thinker) -> None:
        self.store, self.clock, self.thinker = store, clock, thinker
        self._current = service.MatchService(store.current, clock)
        self._computers = Computers(store.current, self._current, clock, cast(Thinker, _OwnThinker(thinker)))
        self.new_seed = self._current.new_seed

    async def open(self, match: Match, channel_id: int) -> Sitting:
        return _sitting(await self._current.open(match, channel_id, claim := Claim[LoadedMatch]()), claim)

    async def check_room_for(self, person_id: int) -> None:
        await self._current.check_room_for(person_id)

    async def change(
        self, match_id: int, change: service.Change, *, public: bool = True, claim: bool = True
    ) -> Sitting:
        wanted = Claim[LoadedMatch]() if claim else None
        commit = self._current.change if public else self._current.change_privately
        return _sitting(await commit(match_id, change, wanted), wanted)

    async def press(
        self, match_id: int, person: Person, version: int | None, action: Action, stamp: int = 0
    ) -> Sitting:
        return await self.change(
            match_id, lambda match, now: turns.press(match, person, version, action, stamp, now), public=False
        )

    async def run_clock(self, match_id: int) -> None:
        await self.let_computers_play(await self.change(match_id, clocks.run_out, public=False, claim=False))

    async def let_computers_play(self, sitting: Sitting) -> Sitting:
        claim, before = Claim[LoadedMatch](sitting.claim) if sitting.claim else None, _loaded(sitting)
        after = await self._computers.play(before, claim)
        return sitting if after is before else _sitting(after, claim)

    async def hint(self, match_id: int, person_id: int) -> tuple[Sitting, Choice]:
        loaded, choice = await self._computers.hint(match_id, person_id)
        return _sitting(loaded), choice

    async def log_for_take_back(self, match_id: int) -> Sequence[Entry]:
        return await self._current.log_for_take_back(match_id)
