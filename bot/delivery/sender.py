"""Sends new messages so that no crash leaves one that the bot does not know of, and notes their calls."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from bot.delivery.messenger import Fault, Messenger, SendError
from bot.delivery.subject import Subject
from bot.matches.calls import Call, CallReason
from bot.matches.outbox import NO_REVISION, PUBLIC, MessageRef, PendingSend
from bot.matches.time import Instant
from bot.screens.message import Message
from bot.storage.rings import Rings

HISTORY_TRIES = 3
_ALWAYS_RING = (CallReason.REMINDER, CallReason.MEETING, CallReason.NUDGE)


class Sender:
    def __init__(
        self,
        messenger: Messenger,
        subject: Subject,
        save: Callable[[], Awaitable[None]],
        now: Instant,
        rings: Rings | None = None,
    ) -> None:
        """`save` stores the subject's outbox as it is."""
        self._messenger, self._subject, self._save, self._now = messenger, subject, save, now
        self._posts, self._rings = subject.posts, rings
        self._saving = asyncio.Lock()

    def due_calls(self) -> list[Call]:
        return [call for call in self._subject.calls(self._now) if call.at <= self._now.running]

    def mark_called(self, calls: Sequence[Call]) -> None:
        for call in calls:
            self._posts.called[call.seat] = self._subject.call_number(call.seat)
            self._posts.unreached.pop(call.seat, None)
            if call.why is CallReason.REMINDER:
                self._posts.reminded[call.seat] = self._posts.called[call.seat]

    async def show(
        self,
        channel_id: int,
        person_id: int,
        place: int,
        revision: int,
        message: Message,
        calls: Sequence[Call],
    ) -> None:
        """Bring a table or a hand up to date: by an edit, or for a call anew, since no edit rings."""
        old = self._posts.of(person_id, place)
        if old and not calls and await self._edit(old, person_id, place, revision, message):
            return
        await self._silence(message, calls)
        # What rings goes as text alone, since a phone shows nothing of Components V2.
        in_one = not message.alert
        names = tuple(map(self._name_of, calls))
        pending = PendingSend(
            channel_id,
            revision if in_one else NO_REVISION,
            self._now.wall,
            old,
            person_id,
            names,
            place=place,
        )
        await self._send(pending, message, calls)
        new = None if in_one else self._posts.of(person_id, place)
        if new and not await self._edit(new, person_id, place, revision, message):
            raise SendError(Fault.TRANSIENT, "a new message could not be filled in")

    async def recover(self, pending: PendingSend) -> None:
        """Learn what came of a pending send: from the channel's history, or else by sending it again."""
        subject, posts = self._subject, self._posts
        calls = [call for call in self.due_calls() if self._name_of(call) in pending.calls]
        seat = next((seat for seat, each in subject.people.items() if each.id == pending.person_id), None)
        if pending.person_id == PUBLIC:
            message = await subject.drawn_table(pending.place, calls, self._now)
        elif seat is not None:
            message = subject.direct_message(seat, next(iter(calls), None), self._now)
        else:
            posts.settle(pending)
            return
        is_readable = pending.person_id != PUBLIC or not posts.places[pending.place].without_bot
        found = await self._find(pending, message) if is_readable else []
        posts.settle(pending, *found)
        if found:
            self.mark_called(calls)
        elif pending.can_be_repeated(posts.of(pending.person_id, pending.place)):
            await self._silence(message, calls)
            await self._send(replace(pending, at=self._now.wall), message, calls)

    async def _find(self, pending: PendingSend, message: Message) -> list[int]:
        """A channel's history can fail for good. After a few tries, only the nonce prevents a double."""
        try:
            return await self._messenger.find(pending, message)
        except SendError as error:
            if error.fault is Fault.TRANSIENT and self._posts.failures >= HISTORY_TRIES:
                return []
            raise

    async def _silence(self, message: Message, calls: Sequence[Call]) -> None:
        """Keep a message from ringing those who have been rung already, unless its call always rings."""
        subject = self._subject
        if not (self._rings and subject.rings_once and message.alert):
            return
        rung = []
        for call in calls:
            person_id, name = subject.people[call.seat].id, f"{subject.name}:{self._name_of(call)}"
            if call.why in _ALWAYS_RING or await self._rings.take(person_id, name, self._now.wall):
                rung.append(person_id)
        if not rung:
            message.alert = ""
        elif message.mentions:
            message.mentions = rung

    async def _edit(
        self, ref: MessageRef, person_id: int, place: int, revision: int, message: Message
    ) -> bool:
        if not await self._messenger.edit(ref, message):
            return False
        if person_id == PUBLIC:
            self._posts.set_table(ref.showing(revision), place)
        else:
            self._posts.set_hand(person_id, ref.showing(revision))
        return True

    async def _send(self, pending: PendingSend, message: Message, calls: Sequence[Call]) -> None:
        self._posts.underway.append(pending)
        async with self._saving:
            await self._save()
        try:
            message_id = await self._messenger.send(pending, message)
        except Exception as error:
            if not (isinstance(error, SendError) and error.fault is Fault.TRANSIENT):
                self._posts.settle(pending)
            raise
        self._posts.settle(pending, message_id)
        self.mark_called(calls)

    def _name_of(self, call: Call) -> str:
        """A name that holds for as long as the call is owed, and for no other call."""
        return f"{call.seat}:{call.why}:{self._subject.call_number(call.seat)}"
