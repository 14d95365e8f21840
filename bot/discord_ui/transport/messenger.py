"""The calls to Discord that answer no interaction, and so count against its limits."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
import msgspec
from msgspec.structs import replace

from bot.delivery.messenger import Fault, SendError
from bot.delivery.open_hands import OpenHand, OpenHands
from bot.discord_ui.transport.encoder import Encoder, to_ring
from bot.discord_ui.transport.faults import CALL_ERRORS, as_send_error
from bot.discord_ui.transport.internals import RawCalls
from bot.discord_ui.transport.layout import has_mark
from bot.discord_ui.transport.tokens import Tokens
from bot.matches.outbox import NO_REVISION, MessageRef, PendingSend
from bot.screens.message import Message

T = TypeVar("T")

LONGEST_NONCE = 25
HISTORY_PAGE = 100
HISTORY_SECONDS = 5
THREAD_EXISTS = 160004


async def _call(call: Awaitable[T]) -> T:
    """Make a call, shielded: cancelled while it waits out a global 429, discord.py would never call again."""
    try:
        return await asyncio.shield(call)
    except CALL_ERRORS as error:
        raise as_send_error(error) from error


class DiscordMessenger:
    """The `Messenger` of a discord.py client."""

    def __init__(self, client: discord.Client, encoder: Encoder) -> None:
        self._client, self._raw, self._encoder = client, RawCalls(client), encoder
        self.tokens, self.open_hands = Tokens(), OpenHands()

    async def send(self, pending: PendingSend, message: Message) -> int:
        identity = msgspec.json.encode((message.mark, replace(pending, at=0)))
        nonce = hashlib.sha256(identity).hexdigest()[:LONGEST_NONCE]
        if message.alert and pending.revision == NO_REVISION:
            arguments = to_ring(message)
        else:
            arguments = await self._encoder.to_send(message, can_wait=True)
        return await _call(self._raw.send(pending.channel_id, nonce, silent=not message.alert, **arguments))

    async def find(self, pending: PendingSend, message: Message) -> list[int]:
        moment = (pending.at - discord.utils.DISCORD_EPOCH) << 22
        try:
            # discord.py would go on trying after a 500 for longer than a delivery may take.
            history = self._raw.history(pending.channel_id, moment, HISTORY_PAGE)
            nearby = await asyncio.wait_for(_call(history), HISTORY_SECONDS)
        except TimeoutError as error:
            raise SendError(Fault.TRANSIENT, "The channel's history does not answer.") from error
        except SendError as error:
            if error.will_pass:
                raise
            return []
        assert self._client.user is not None
        return sorted(
            int(each["id"])
            for each in nearby
            if int(each["author"]["id"]) == self._client.user.id
            and has_mark(each, message)
            and pending.could_be(int(each["id"]))
        )

    async def edit(self, ref: MessageRef, message: Message) -> bool:
        arguments = await self._encoder.to_edit(message, can_wait=True)
        try:
            await _call(self._raw.edit(ref.channel_id, ref.message_id, **arguments))
        except SendError as error:
            # The limit on editing old messages arrives as a long wait.
            if error.fault is not Fault.MESSAGE_GONE and not error.retry_after:
                raise
            return False
        return True

    async def edit_as_answer(self, ref: MessageRef, message: Message) -> bool:
        press = self.tokens.get(ref.message_id)
        return press is not None and await self._edit_by_token(press.edit_original_response, message)

    async def edit_open_hand(self, hand: OpenHand, message: Message) -> bool:
        return await self._edit_by_token(hand.edit, message)

    async def _edit_by_token(self, edit: Callable[..., Awaitable[object]], message: Message) -> bool:
        try:
            await _call(edit(**await self._encoder.to_edit(message, can_wait=True)))
        except SendError as error:
            if error.will_pass:
                raise
            return False
        return True

    async def delete(self, ref: MessageRef) -> None:
        try:
            await _call(self._raw.delete(ref.channel_id, ref.message_id))
        except SendError as error:
            if error.will_pass:
                raise

    async def open_dm(self, person_id: int) -> int:
        return await _call(self._raw.open_dm(person_id))

    async def open_thread(self, ref: MessageRef, name: str) -> int:
        try:
            await _call(self._raw.start_thread(ref.channel_id, ref.message_id, name))
        except SendError as error:
            if getattr(error.__cause__, "code", None) != THREAD_EXISTS:
                raise
        # A thread has the id of the message that it was started from.
        return ref.message_id

    async def has_left(self, guild_id: int, person_id: int) -> bool:
        """Ask for the member, since Discord announces leavers only under a privileged intent."""
        try:
            await _call(self._raw.member(guild_id, person_id))
        except SendError as error:
            return error.fault is Fault.PERSON_GONE
        return False
