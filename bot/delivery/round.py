"""One round of bringing a subject's tables and hands up to date, and of making the calls that are due."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.delivery.messenger import Fault, Messenger, SendError
from bot.delivery.open_hands import OpenHand
from bot.delivery.sender import Sender
from bot.delivery.subject import EVERYONE, Findings, Subject
from bot.matches.calls import Call, CallReason
from bot.matches.outbox import (
    NO_REVISION,
    PUBLIC,
    MessageRef,
    PendingSend,
    Place,
    can_post_in,
    installed_server_of,
    is_dm,
    needs_dm_calls,
    server_of,
)
from bot.matches.people import Notify
from bot.matches.time import DAY, Instant
from bot.storage.settings import SettingsStore
from games.core.types import Seat

log = logging.getLogger(__name__)

CLOSED_DMS_REST = 7 * DAY
HEAD_START_SECONDS = 2.0
"""How long the next steps wait for the ones before. A step that takes longer goes on beside them."""
LATE_AFTER_FAILURES = 5
"""A call that has failed so often, for over two minutes, starts its turn's clock again."""


class Round:
    """The outbox is kept true after each call, so whatever a round leaves undone, the next finds."""

    def __init__(
        self, messenger: Messenger, settings: SettingsStore, subject: Subject, sender: Sender, now: Instant
    ) -> None:
        self._messenger, self._settings, self._sender = messenger, settings, sender
        self._subject, self._posts, self._now = subject, subject.posts, now
        self.findings = Findings()
        self.errors: list[Exception] = []
        self.thread_wait = 0.0
        """The seconds after which a thread that was rate-limited can be opened."""
        self.must_go_again = False
        """Whether it has left something that no call and no failure will bring it back for."""
        self.hands_close_at: list[int] = []
        """The wall times from which the DMs that it has left alone need bringing up to date."""
        self._running: list[asyncio.Task[None]] = []
        self._mentions: list[Call] = []
        self._by_dm: set[Seat] = set()
        self._failed_places: set[int] = set()
        self._new_thread: int | None = None

    async def run(self) -> None:
        posts, subject = self._posts, self._subject
        places = range(len(posts.places) * subject.has_tables)
        try:
            await self._start(self._recover(pending) for pending in posts.underway)
            # The steps below pass over a message that is still being looked for.
            self.must_go_again = not all(task.done() for task in self._running)
            if (name := subject.thread_name()) and posts.table and not posts.thread_tried:
                await self._start([self._open_thread(name)])
            await self._start(map(self._call, self._sender.due_calls()))
            await self._start([*map(self._update_table, places), *self._open_hand_updates()])
            await self._start(map(self._update_hand, self._stale_hands()))
            await self._finish()
            # A slow step may have left a mention or a thread behind.
            if self._mentions or self._new_thread:
                await self._start(map(self._update_table, places))
                await self._finish()
            # An old table stays for as long as the new one is only a line of text.
            if posts.to_delete and not any(_has_only_rung(each.table) for each in posts.places):
                await self._start([self._delete_replaced()])
                await self._finish()
        finally:
            for task in self._running:
                task.cancel()
        # A thread is opened on a table, and this round may only just have posted the first.
        self.must_go_again |= bool(
            subject.thread_name() and posts.table and not (posts.thread_tried or self.thread_wait)
        )
        self.findings.all_shown = not (self.errors or self.must_go_again)

    async def _start(self, steps: Iterable[Coroutine[Any, Any, None]]) -> None:
        if tasks := [asyncio.create_task(self._attempt(step)) for step in steps]:
            self._running += tasks
            await asyncio.wait(tasks, timeout=HEAD_START_SECONDS)

    async def _finish(self) -> None:
        if waiting := [task for task in self._running if not task.done()]:
            await asyncio.wait(waiting)

    async def _attempt(self, step: Coroutine[Any, Any, None]) -> None:
        try:
            await step
        except Exception as error:
            self.errors.append(error)

    async def _recover(self, pending: PendingSend) -> None:
        try:
            owed = self._sender.due_calls()
            await self._sender.recover(pending)
            self._note_lateness(owed)
        except SendError as error:
            # A refusal is met again by the later steps, which deal with it.
            if error.will_pass:
                raise

    async def _open_thread(self, name: str) -> None:
        assert self._posts.table is not None
        if self._posts.is_underway(PUBLIC):
            return
        try:
            self._new_thread = await self._messenger.open_thread(self._posts.table, name)
        except SendError as error:
            if error.fault is Fault.TRANSIENT:
                raise
            # The match is as good in the channel itself, for now or for good.
            self.thread_wait = error.retry_after
            self._posts.thread_tried = not error.retry_after

    async def _move_into_thread(self) -> None:
        posts, thread_id, self._new_thread = self._posts, self._new_thread, None
        if thread_id and (notice := posts.table):
            posts.thread_tried, posts.table, posts.channel_id = True, None, thread_id
            with suppress(SendError):
                await self._messenger.edit(notice, self._subject.thread_notice(thread_id))

    async def _call(self, call: Call) -> None:
        """Make a call by DM, or leave it to a mention on the table."""
        posts, subject = self._posts, self._subject
        if call.seat == EVERYONE:
            posts.channel_id, posts.lost = subject.new_channel or posts.channel_id, False
            self._mentions.append(call)
            return
        person = subject.people[call.seat]
        if call.why is CallReason.REMINDER and subject.checks_membership and await self._has_left(person.id):
            self._sender.mark_called([call])
            return
        notify, place = person.preferences.notify, self._place_of(person.id)
        cannot_look = not can_post_in(place) or person.id in posts.may_lack_access
        prefers_dm = (notify is Notify.DM and not is_dm(place)) or (
            notify is not Notify.MENTION and subject.has_hands
        )
        by_dm = cannot_look or prefers_dm
        if by_dm and subject.is_only_invited(call.seat):
            # Discord's policy forbids unasked contact.
            by_dm = await self._settings.has_used_the_bot(person.id)
        if by_dm and await self._send_direct(call.seat, call):
            self._note_lateness([call])
        else:
            self._mentions.append(call)

    def _note_lateness(self, calls: Iterable[Call]) -> None:
        if self._posts.failures >= LATE_AFTER_FAILURES:
            self.findings.called_late |= {
                call.seat
                for call in calls
                if self._posts.called.get(call.seat) == self._subject.call_number(call.seat)
            }

    def _place_of(self, person_id: int) -> Place:
        return self._posts.places[self._posts.place_of(person_id)]

    async def _has_left(self, person_id: int) -> bool:
        place = self._place_of(person_id)
        guild_id = installed_server_of(place, self._subject.guild_id)
        if guild_id and await self._messenger.has_left(guild_id, person_id):
            self.findings.left_server.add(person_id)
        return person_id in self.findings.left_server

    async def _update_table(self, index: int) -> None:
        posts, people = self._posts, self._subject.people
        if posts.is_underway(PUBLIC, index) or index in self._failed_places:
            return
        if index == 0:
            await self._move_into_thread()
        place = posts.places[index]
        calls = [
            call
            for call in self._mentions
            if call.seat == EVERYONE or posts.place_of(people[call.seat].id) == index
        ]
        self._mentions = [call for call in self._mentions if call not in calls]
        try:
            await self._show_table(index, calls)
        except Exception:
            self._failed_places.add(index)
            raise
        is_needed = not posts.elsewhere or any(posts.place_of(each.id) == index for each in people.values())
        self.findings.channel_lost |= place.lost and is_needed
        self._sender.mark_called(calls)
        self._note_lateness(calls)
        for call in calls:
            if call.seat != EVERYONE and people[call.seat].id in posts.may_lack_access:
                posts.unreached[call.seat] = posts.called[call.seat]

    async def _show_table(self, index: int, calls: list[Call]) -> None:
        subject, place = self._subject, self._posts.places[index]
        is_done = subject.revision in (place.table and place.table.revision, self._posts.rejected)
        if place.lost or (is_done and not calls):
            return
        if not can_post_in(place):
            if (
                place.table
                and not is_done
                and await self._messenger.edit_as_answer(place.table, subject.table(index, (), self._now))
            ):
                self._posts.set_table(place.table.showing(subject.revision), index)
            return
        message = await subject.drawn_table(index, calls, self._now)
        try:
            await self._sender.show(place.channel_id, PUBLIC, index, subject.revision, message, calls)
        except SendError as error:
            if error.fault is Fault.BLOCKED_TEXT and not place.anonymous:
                place.anonymous = True
                owed = self._sender.due_calls()
                await self._show_table(index, [call for call in calls if call in owed])
            elif error.fault in (Fault.PLACE_GONE, Fault.BLOCKED_TEXT):
                log.info("%s has lost its channel (%s)", subject.name, error)
                place.lost = True
            else:
                if error.fault is Fault.OURS:
                    self._posts.rejected = subject.revision
                raise

    def _stale_hands(self) -> list[Seat]:
        return [
            seat
            for seat, person in self._subject.people.items()
            if seat not in self._by_dm
            and (
                _has_only_rung(old := self._posts.hands.get(person.id))
                or self._subject.wants_direct_message(seat, old)
            )
        ]

    def _open_hand(self, seat: Seat) -> OpenHand | None:
        subject = self._subject
        if not subject.has_hands:
            return None
        return self._messenger.open_hands.get(subject.people[seat].id, subject.match_id, self._now.wall)

    def _open_hand_updates(self) -> Iterable[Coroutine[Any, Any, None]]:
        for seat in self._subject.people:
            if (hand := self._open_hand(seat)) and hand.revision != self._subject.direct_revision(seat, None):
                yield self._update_open_hand(seat, hand)

    async def _update_open_hand(self, seat: Seat, hand: OpenHand) -> None:
        subject, hands, person_id = self._subject, self._messenger.open_hands, self._subject.people[seat].id
        if await self._messenger.edit_open_hand(hand, subject.open_hand(seat, self._now)):
            hands.note_edit(person_id, hand, subject.direct_revision(seat, None))
        else:
            hands.forget(person_id, message_id=hand.message_id)

    async def _update_hand(self, seat: Seat) -> None:
        """Bring a seat's DM up to date, unless they play from an open hand."""
        has_only_rung = _has_only_rung(self._posts.hands.get(self._subject.people[seat].id))
        if (hand := self._open_hand(seat)) and not has_only_rung:
            self.hands_close_at.append(hand.until)
        else:
            await self._send_direct(seat, None)

    async def _send_direct(self, seat: Seat, call: Call | None) -> bool:
        """Bring a seat's DM up to date. False if that certainly has not been done."""
        subject, person_id = self._subject, self._subject.people[seat].id
        self._by_dm.add(seat)
        if self._posts.is_underway(person_id):
            return True
        hand = self._posts.hands.get(person_id)
        try:
            channel_id = hand.channel_id if hand and not call else await self._open_dm(person_id)
            if channel_id is None:
                return self._note_reached(seat, False)
            message, calls = subject.direct_message(seat, call, self._now), [call] if call else []
            await self._sender.show(
                channel_id, person_id, 0, subject.direct_revision(seat, call), message, calls
            )
        except SendError as error:
            if error.will_pass or error.fault is Fault.OURS:
                self.errors.append(error)
                return self._posts.is_underway(person_id) or call not in self._sender.due_calls()
            if error.fault is Fault.PERSON_GONE:
                await self._has_left(person_id)
            mailbox = await self._settings.mailbox(person_id)
            closed = replace(mailbox, channel_id=None, closed_until=self._now.wall + CLOSED_DMS_REST)
            await self._settings.set_mailbox(person_id, closed)
            self._posts.hands.pop(person_id, None)
            return self._note_reached(seat, False)
        return self._note_reached(seat, True)

    async def _open_dm(self, person_id: int) -> int | None:
        """The channel of a person's DMs, unless they have refused one of late."""
        mailbox = await self._settings.mailbox(person_id)
        if mailbox.closed_until > self._now.wall:
            return None
        if not mailbox.channel_id:
            mailbox = replace(mailbox, channel_id=await self._messenger.open_dm(person_id))
            await self._settings.set_mailbox(person_id, mailbox)
        return mailbox.channel_id

    def _note_reached(self, seat: Seat, reached: bool) -> bool:
        if needs_dm_calls(self._place_of(self._subject.people[seat].id)):
            self.findings.reached[seat] = reached
        return reached

    async def _delete_replaced(self) -> None:
        out_of_reach = {place.channel_id for place in self._posts.places if place.without_bot}
        # An old hand stays for as long as the new one is only a line of text.
        unfilled = {each.channel_id for each in self._posts.hands.values() if _has_only_rung(each)}
        for ref in [each for each in reversed(self._posts.to_delete) if each.channel_id not in unfilled]:
            if ref.channel_id not in out_of_reach and not await self._shrink(ref):
                await self._messenger.delete(ref)
            self._posts.to_delete.remove(ref)

    async def _shrink(self, old: MessageRef) -> bool:
        """Keep a replaced table as one line, if something notable has happened that no line has told."""
        subject = self._subject
        index = self._posts.place_at(old.channel_id, PUBLIC)
        place = self._posts.places[index]
        guild_id = server_of(place, subject.guild_id)
        if place.highlight == subject.highlight or place.channel_id != old.channel_id or not guild_id:
            return False
        is_kept = False
        server = subject.server if guild_id == subject.guild_id else await self._settings.server(guild_id)
        if server.highlights and (line := subject.highlight_line(index)):
            try:
                is_kept = await self._messenger.edit(old, line)
            except SendError as error:
                if error.will_pass:
                    raise
        place.highlight = subject.highlight
        return is_kept


def _has_only_rung(ref: MessageRef | None) -> bool:
    return ref is not None and ref.revision == NO_REVISION
