"""The one way to change a match: load it, change it, and save it unless somebody else was quicker."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from bot.matches import clocks, proposals, turns
from bot.matches import together as meetings
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import NO_SERVER, Match
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import SECOND, Clock, Instant
from bot.services.hooks import HooksByFeature
from bot.storage.documents import Claim, Steps, together
from bot.storage.match_store import MatchStore
from games.core.chance import SEED_BYTES
from games.core.playthrough import Entry
from games.core.types import Action, Refusal, Seat

Change: TypeAlias = Callable[[Match, Instant], None]
MatchClaim: TypeAlias = Claim[LoadedMatch]

OPEN_MATCHES_A_PERSON = 50
OPEN_MATCHES_A_SERVER = 1000
LEFT_TO_THE_CALLER = 15 * SECOND
"""Whoever shows a change also lets its computers play. The scheduler steps in only if they did not."""


class MatchService:
    """Given a claim, a change is the claimant's to show. Without one it is the scheduler's."""

    def __init__(
        self,
        store: MatchStore,
        clock: Clock,
        hooks: HooksByFeature = dict,
        connected_since: Callable[[int], int] = lambda guild_id: 0,
    ) -> None:
        """`connected_since` gives the running time since which a server's presses have been arriving."""
        self._store, self._clock, self._hooks = store, clock, hooks
        self._connected_since = connected_since
        self.new_seed: Callable[[], bytes] = lambda: secrets.token_bytes(SEED_BYTES)

    async def check_room_for(self, person_id: int) -> None:
        if await self._store.count_open_for(person_id) >= OPEN_MATCHES_A_PERSON:
            raise Refusal("person-limit", limit=OPEN_MATCHES_A_PERSON)

    async def check_room(self, match: Match) -> None:
        """Refuse a new match that would take one of its people, or its server, over the limit."""
        for person in match.phones.values():
            await self.check_room_for(person.id)
        has_table_in_server = match.guild_id != NO_SERVER and match.has_table
        if has_table_in_server and await self._store.count_tables_in(match.guild_id) >= OPEN_MATCHES_A_SERVER:
            raise Refusal("server-limit", limit=OPEN_MATCHES_A_SERVER)

    async def open(self, match: Match, channel_id: int, claim: MatchClaim | None = None) -> LoadedMatch:
        await self.check_room(match)
        loaded = LoadedMatch(match, Outbox(channel_id))
        await self._store.commit(self.adding(loaded, claim))
        return loaded

    async def change(self, match_id: int, change: Change, claim: MatchClaim | None = None) -> LoadedMatch:
        """Commit a change and all that follows from it by itself, or raise `Refused` with nothing changed."""

        def shown(match: Match, now: Instant) -> None:
            change(match, now)
            match.mark_table_stale()

        return await self.change_privately(match_id, shown, claim)

    async def change_privately(
        self, match_id: int, change: Change, claim: MatchClaim | None = None, *, mover_id: int | None = None
    ) -> LoadedMatch:
        """Like `change`, but the table is drawn again only if the change itself says so."""

        async def prepare(loaded: LoadedMatch) -> Steps:
            now = self._clock.now()
            try:
                change(loaded.match, now)
            except Refusal as refusal:
                raise Refused(refusal, await self._store.load(match_id)) from refusal
            settle(loaded.match, now)
            return await self.saving_with_owner(loaded, claim, LEFT_TO_THE_CALLER if claim else 0)

        load = None if mover_id is None else partial(self._store.load_for, mover_id)
        return await self._store.change(match_id, prepare, load)

    async def press(
        self,
        match_id: int,
        person: Person,
        version: int | None,
        action: Action,
        stamp: int = 0,
        claim: MatchClaim | None = None,
        seat: Seat | None = None,
    ) -> LoadedMatch:
        def change(match: Match, now: Instant) -> None:
            if match.banks and match.banks.run:
                # Running time goes on while only this server's shard is down.
                clocks.restart(match, match.banks.run.seat, self._connected_since(match.guild_id))
            turns.press(match, person, version, action, stamp, now, seat)

        return await self.change_privately(match_id, change, claim, mover_id=person.id)

    async def log_for_take_back(self, match_id: int) -> Sequence[Entry]:
        """The log, if a take-back would need it, as it does only in a match of an earlier release."""
        match = (await self._store.load(match_id)).match
        lacks_snapshot = any(
            each.last_choice is not None and not each.before_choice for each in match.players
        )
        return await self._store.log(match_id) if match.game.duel and lacks_snapshot else ()

    def adding(self, loaded: LoadedMatch, claim: MatchClaim | None) -> Steps:
        """The steps that store a new match."""
        now = self._clock.now()
        loaded.match.changed_at = now.running
        due_at = clocks.due_at(loaded.match, now, LEFT_TO_THE_CALLER if claim else 0)
        return lambda transaction: self._store.add(transaction, loaded, due_at, now.running, claim)

    async def saving_with_owner(
        self, loaded: LoadedMatch, claim: MatchClaim | None, computers_in: int, not_before: int = 0
    ) -> Steps:
        """Like `saving`, with whatever the feature that owns the match makes of the change."""
        owner = self._hooks().get(loaded.match.owner)
        own_steps = await owner.follow(loaded.match) if owner and owner.follow else None
        return together(self.saving(loaded, claim, computers_in, not_before), own_steps)

    def saving(
        self, loaded: LoadedMatch, claim: MatchClaim | None, computers_in: int, not_before: int = 0
    ) -> Steps:
        """The steps that store a changed match, whose computers are left alone for `computers_in`."""
        match, now = loaded.match, self._clock.now()
        # A word after the end must not look like an ending that somebody has missed.
        is_long_over = match.has_started and not (match.is_open or match.uncounted)
        if match.table_version == match.version and not is_long_over:
            match.changed_at = now.running
        due_at = clocks.due_at(match, now, computers_in)
        if due_at is not None:
            due_at = max(due_at, not_before)
        return lambda transaction: self._store.save(transaction, loaded, due_at, now.running, claim)


def settle(match: Match, now: Instant) -> None:
    """Carry out what follows from a change by itself."""
    clocks.take_attendance(match, now)
    if match.proposal and not proposals.undecided(match):
        # Whoever had yet to answer has gone, and silence is no consent.
        turns.drop_proposal(match)
    meetings.follow(match, now)
    turns.play_what_needs_nobody(match, now)
