"""The messenger of `parlour doctor --live`, which remembers what it has made and can take it away."""

from collections.abc import Awaitable

import discord

from bot.delivery.messenger import Fault, SendError
from bot.discord_ui.transport.encoder import Encoder
from bot.discord_ui.transport.faults import CALL_ERRORS
from bot.discord_ui.transport.internals import RawCalls
from bot.discord_ui.transport.messenger import DiscordMessenger
from bot.matches.outbox import MessageRef, PendingSend
from bot.screens.message import Message

UNKNOWN_MESSAGE = 10008


class TrialMessenger(DiscordMessenger):
    def __init__(self, client: discord.Client, encoder: Encoder) -> None:
        super().__init__(client, encoder)
        self.standing: set[MessageRef] = set()
        self._unanswered: dict[PendingSend, Message] = {}
        self._threads: list[int] = []

    async def send(self, pending: PendingSend, message: Message) -> int:
        self._unanswered[pending] = message
        try:
            message_id = await super().send(pending, message)
        except SendError as error:
            if error.fault is not Fault.TRANSIENT:
                del self._unanswered[pending]
            raise
        del self._unanswered[pending]
        self.standing.add(MessageRef(pending.channel_id, message_id))
        return message_id

    async def open_thread(self, ref: MessageRef, name: str) -> int:
        self._threads.append(thread_id := await super().open_thread(ref, name))
        return thread_id

    async def remove(self, ref: MessageRef) -> str | None:
        """Delete a message, or return why not. `delete` would keep a lasting refusal to itself."""
        error = await _error_of(self._raw.delete(ref.channel_id, ref.message_id))
        if error and getattr(error, "code", None) != UNKNOWN_MESSAGE:
            return f"Message {ref.message_id} is still in channel {ref.channel_id}: {error}"
        self.standing.discard(MessageRef(ref.channel_id, ref.message_id))
        return None

    async def clean_up(self) -> str:
        """Take everything away and say so, or raise `SendError` with what is left."""
        left: list[str | None] = []
        for pending, message in self._unanswered.items():
            try:
                self.standing |= {
                    MessageRef(pending.channel_id, id) for id in await self.find(pending, message)
                }
            except SendError as error:
                left.append(f"A message may be left in channel {pending.channel_id}: {error}")
        left += [await self.remove(ref) for ref in list(self.standing)]
        calls, done = RawCalls(self._client), "Everything is deleted."
        for id in self._threads:
            if await _error_of(calls.delete_thread(id)):
                done = (
                    "The messages are deleted. The empty thread is archived: deleting needs Manage Threads."
                )
                if refusal := await _error_of(calls.archive_thread(id)):
                    left.append(f"Thread {id} is still open: {refusal}")
        if any(left):
            raise SendError(Fault.TRANSIENT, " ".join(filter(None, left)))
        return done


async def _error_of(call: Awaitable[object]) -> Exception | None:
    try:
        await call
    except CALL_ERRORS as error:
        return error
    return None
