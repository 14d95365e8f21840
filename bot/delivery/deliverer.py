"""Owns the claim and the outbox: whoever is given a claim here has it delivered and released."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Generic, cast

from sqlalchemy.exc import DBAPIError, OperationalError

from bot import metrics
from bot.delivery.messenger import Fault, Messenger, SendError
from bot.delivery.missing_game_subject import MissingGameSubject
from bot.delivery.round import Round
from bot.delivery.sender import Sender
from bot.delivery.subject import Subject
from bot.matches.outbox import MessageRef, OtherPlace, Outbox, PendingSend
from bot.matches.time import HOUR, SECOND, Clock
from bot.storage.documents import Claim, DocumentStore, GameMissing, L, Unreadable
from bot.storage.settings import SettingsStore
from bot.storage.work import LEASE, ClaimLost

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 5 * SECOND, HOUR
MOST_FOR_PRESSES = 32


class Deliverer(Generic[L]):
    def __init__(
        self,
        store: DocumentStore[L],
        subject_of: Callable[[L], Awaitable[Subject]],
        messenger: Messenger,
        settings: SettingsStore,
        clock: Clock,
    ) -> None:
        self._store, self._subject_of = store, subject_of
        self._messenger, self._settings, self._clock = messenger, settings, clock
        self._for_presses = asyncio.Semaphore(MOST_FOR_PRESSES)

    @asynccontextmanager
    async def claiming(self) -> AsyncIterator[Claim[L]]:
        """A claim to pass to a change. If that grants it, the rest is delivered when the block ends."""
        claim = Claim[L]()
        try:
            yield claim
        except Exception:
            await self._after_press(claim)
            raise
        # Only a cancelled task gets past this, which is a process that is ending. Its lease runs out.
        await self._after_press(claim)

    async def wait_for(self, id: int, claim: Claim[L]) -> L:
        """The document as it is, claimed without a change once any delivery under way has ended."""
        granted = await self._store.work.wait_for_claim(id, claim.token, self._clock)
        loaded = await self._store.load(id)
        claim.held = loaded if granted else None
        return loaded

    # What an interaction's own answer has shown. Without the claim these notes are not kept.

    async def note_table(self, claim: Claim[L], loaded: L, shown: MessageRef, person_id: int) -> None:
        """Note that a person's press has brought a table up to date in place."""
        posts = loaded.posts
        posts.set_table(shown, place := posts.place_at(shown.channel_id, person_id))
        if posts.elsewhere and person_id in self._store.roster_of(loaded):
            _move_person(posts, person_id, place)
        posts.may_lack_access = [id for id in posts.may_lack_access if id != person_id]
        if not claim.held:
            await self.redraw_if_overtaken(loaded)

    async def redraw_if_overtaken(self, shown: L) -> None:
        """An answer without the claim may have landed on top of a later table, which is then drawn again."""
        latest = await self._subject_of(await self._store.load(shown.document.id))
        if latest.revision > (await self._subject_of(shown)).revision:
            await latest.redraw()

    def note_hand(self, loaded: L, shown: MessageRef, person_id: int) -> None:
        loaded.posts.set_hand(person_id, shown)

    def note_seen(self, loaded: L, seat: int, call_number: int) -> None:
        """Note that a seat has just been shown how things stand, and so needs no call."""
        loaded.posts.called[seat] = call_number
        loaded.posts.unreached.pop(seat, None)

    def note_first_place(self, loaded: L, place: OtherPlace) -> None:
        """Note what kind of place a table outside a server stands in."""
        posts = loaded.posts
        posts.guild_id, posts.without_bot, posts.people = place.guild_id, place.without_bot, place.people

    def note_place(self, loaded: L, place: OtherPlace) -> None:
        """Note that its person plays from a place, which is added unless its channel has a table."""
        posts, (person_id,) = loaded.posts, place.people
        if all(each.channel_id != place.channel_id for each in posts.places):
            posts.elsewhere.append(place)
        _move_person(posts, person_id, posts.place_at(place.channel_id, person_id))

    def note_move(self, loaded: L, may_lack_access: Sequence[int]) -> None:
        """Note who may be unable to see the channel that the table is moving to."""
        loaded.posts.may_lack_access = list(may_lack_access)
        loaded.posts.unreached.clear()

    async def post_as_answer(
        self,
        claim: Claim[L],
        loaded: L,
        channel_id: int,
        place: int,
        revision: int,
        post: Callable[[], Awaitable[int]],
    ) -> None:
        """Have `post` send a place's new table, stored beforehand like every new message."""
        posts, now = loaded.posts, self._clock.now()
        pending = PendingSend(
            channel_id, revision, now.wall, posts.places[place].table, is_answer=True, place=place
        )
        posts.underway.append(pending)
        # The person gets their table even if this cannot be stored.
        with suppress(ClaimLost, DBAPIError):
            await self._store.work.save_outbox(loaded.document.id, claim.token, posts)
        posts.settle(pending, await post())

    # The rest

    async def deliver_claimed(self, id: int, token: int) -> None:
        """Deliver a document that the scheduler has claimed."""
        try:
            loaded = await self._store.load(id)
        except GameMissing as missing:
            loaded = cast(L, missing.loaded)
            if self._store.own_columns(loaded)["is_open"]:
                await self._deliver(loaded, token, MissingGameSubject(missing))
            else:
                await self._store.work.put_aside("show_at", id, self._clock.now().running)
        except Unreadable:
            await self._store.work.put_aside("show_at", id, self._clock.now().running)
        else:
            await self._deliver(loaded, token)

    async def _after_press(self, claim: Claim[L]) -> None:
        """Deliver now, or leave a backlog in the database, where it holds up no answer."""
        if not (loaded := claim.held):
            # Whoever holds the claim finds the document changed, and goes round again.
            return
        try:
            if self._for_presses.locked():
                await self._release(loaded, claim.token, self._clock.now().running)
            else:
                async with self._for_presses:
                    await self._deliver(loaded, claim.token)
        except DBAPIError as error:
            # The press itself is saved and answered, and the claim will run out.
            log.warning(
                "The %s %s will be shown later: %s", self._store.work.name, loaded.document.id, error.orig
            )

    async def _deliver(self, loaded: L, token: int, subject: Subject | None = None) -> None:
        posts, now, subject = loaded.posts, self._clock.now(), subject or await self._subject_of(loaded)
        # The DM of somebody who has been erased is forgotten.
        posts.forget_all_but(self._store.roster_of(loaded))
        posts.drop_hands([id for id in posts.hands if not subject.keeps_direct_message(id)])
        subject.note_showing(now)
        sender = Sender(
            self._messenger,
            subject,
            lambda: self._store.work.save_outbox(loaded.document.id, token, posts),
            now,
            self._settings.rings,
        )
        round = Round(self._messenger, self._settings, subject, sender, now)
        try:
            async with asyncio.timeout(0.8 * LEASE / SECOND):
                await round.run()
        except Exception as error:
            round.errors.append(error)
        for failure in round.errors:
            _log_failure(subject, failure)
        subject.note_showing(self._clock.now(), is_all_shown=round.findings.all_shown)
        next_at = self._next_time(subject, round)
        posts.failures = posts.failures + 1 if round.errors else 0
        metrics.DELIVERIES.labels("failed" if round.errors else "done").inc()
        await self._release(loaded, token, next_at)
        await subject.conclude(round.findings)

    def _next_time(self, subject: Subject, round: Round) -> int | None:
        """When the subject is next looked at: for a call, or to try again what has failed."""
        now = self._clock.now()
        times = [call.at for call in subject.calls(now) if call.at > now.running or not round.errors]
        times += [wall - now.downtime for wall in round.hands_close_at]
        if round.thread_wait:
            times.append(now.running + int(round.thread_wait * SECOND))
        if round.must_go_again and not round.errors:
            times.append(now.running)
        back_off = min(LAST_RETRY, FIRST_RETRY << min(subject.posts.failures, 16))
        for error in round.errors:
            if not isinstance(error, SendError):
                times.append(now.running + back_off)
            # Discord would refuse a wrong message again, so there the next change is the next try.
            elif error.fault is not Fault.OURS:
                times.append(now.running + max(back_off, int(error.retry_after * SECOND)))
        return min(times, default=None)

    async def _release(self, loaded: L, token: int, next_at: int | None) -> None:
        document, now = loaded.document, self._clock.now().running
        await self._store.work.release(document.id, token, loaded.posts, document.version, next_at, now)


def _move_person(posts: Outbox, person_id: int, to: int) -> None:
    for index, place in enumerate(posts.elsewhere, 1):
        place.people = [id for id in place.people if id != person_id] + [person_id] * (index == to)


def _log_failure(subject: Subject, error: Exception) -> None:
    is_expected = isinstance(error, ClaimLost | OperationalError | TimeoutError)
    if is_expected or (isinstance(error, SendError) and error.will_pass):
        log.warning("%s will be shown later: %s", subject.name, type(error.__cause__ or error).__name__)
    else:
        log.error("%s could not be shown", subject.name, exc_info=error)
