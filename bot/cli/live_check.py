"""`parlour doctor --live`: every kind of delivery, tried in a real channel and then taken away."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NoReturn, TypedDict

from bot.cli import samples
from bot.delivery.messenger import SendError
from bot.delivery.sender import Sender
from bot.delivery.subject import Subject
from bot.discord_ui.transport.trial import TrialMessenger
from bot.matches.outbox import NO_REVISION, PUBLIC, MessageRef, Outbox, PendingSend
from bot.matches.time import Clock
from bot.screens.message import Message
from games.registry import game_ids

THREAD_NAME = "Parlour's live check"
NOT_IN_HISTORY = "It is not in the channel's history. Give the bot Read Message History there."


class Check(TypedDict):
    name: str
    ok: bool
    detail: str


class _Failed(Exception):
    """Discord took a step's calls, but did not do what the bot relies on."""


class _Unstored(Subject):
    """Only an outbox, which is all that a `Sender` needs to show a message that it is handed."""

    def __init__(self, channel_id: int) -> None:
        self.posts = Outbox(channel_id)

    def _unused(self, *arguments: object, **named: object) -> NoReturn:
        raise NotImplementedError

    calls = call_number = table = direct_message = conclude = redraw = _unused


async def _save_nothing() -> None:
    pass


class LiveCheck:
    def __init__(
        self,
        messenger: TrialMessenger,
        report: Callable[[Check], None],
        channel_id: int,
        bot_id: int,
        user_id: int | None,
    ) -> None:
        """Without a user, the bot calls itself, and the hand that rings goes to the channel."""
        self._messenger, self._report = messenger, report
        self._channel_id, self._user_id, self._called_id = channel_id, user_id, user_id or bot_id
        self._clock, self._revision = Clock(), NO_REVISION
        self._table = _Unstored(channel_id)
        self._ringing, self._moved = samples.ringing_table(
            self._called_id, self._table.posts, self._clock.now()
        )

    async def run(self) -> None:
        try:
            # Each of the channel's steps would only repeat the refusal of the first.
            if has_channel := await self._step("call", self._call):
                await self._step("picture", self._picture)
                await self._step("history", self._history)
                await self._step("nonce", self._nonce)
                for game_id in game_ids():
                    await self._step(f"game {game_id}", partial(self._game, game_id))
                await self._step("thread", self._thread)
            if self._user_id or has_channel:
                await self._step("dm" if self._user_id else "hand", self._hand)
        finally:
            await self._step("clean-up", self._messenger.clean_up)

    async def _step(self, name: str, step: Callable[[], Awaitable[str]]) -> bool:
        try:
            check = Check(name=name, ok=True, detail=await step())
        except (SendError, _Failed) as error:
            check = Check(name=name, ok=False, detail=" ".join(str(error).split()))
        self._report(check)
        return check["ok"]

    async def _show(self, subject: Subject, message: Message, person_id: int = PUBLIC) -> MessageRef:
        """Show a message as a delivery does. One that is there already has to take it as an edit."""
        posts, old = subject.posts, subject.posts.of(person_id)
        self._revision += 1
        sender = Sender(self._messenger, subject, _save_nothing, self._clock.now())
        await sender.show(posts.channel_id, person_id, 0, self._revision, message, ())
        new = posts.of(person_id)
        assert new is not None
        if old and old.message_id != new.message_id:
            raise _Failed("Discord refused the edit, so the message was sent anew.")
        return new

    async def _find(self, channel_id: int, message: Message) -> Sequence[int]:
        return await self._messenger.find(
            PendingSend(channel_id, NO_REVISION, self._clock.now().wall), message
        )

    async def _call(self) -> str:
        await self._show(self._table, self._ringing)
        return "A table rang as plain text, and was edited into Components V2."

    async def _picture(self) -> str:
        await self._show(self._table, self._moved)
        return "A new picture was edited into it."

    async def _history(self) -> str:
        assert self._table.posts.table is not None
        if self._table.posts.table.message_id not in await self._find(self._channel_id, self._moved):
            raise _Failed(NOT_IN_HISTORY)
        return "It was found again, as after a crash."

    async def _nonce(self) -> str:
        # The name makes it another call than that of any earlier check.
        now = self._clock.now().wall
        pending = PendingSend(self._channel_id, NO_REVISION, now, calls=(f"nonce:{now}",))
        first, second = [await self._messenger.send(pending, self._ringing) for _ in range(2)]
        if first != second:
            raise _Failed("A call that was sent twice with one nonce was posted twice.")
        return "A call that was sent twice was posted once."

    async def _game(self, game_id: str) -> str:
        messages = samples.largest(game_id, self._table.posts, self._clock.now())
        for message in messages:
            await self._messenger.remove(await self._show(_Unstored(self._channel_id), message))
        return f"Its largest {'table and hand were' if messages[1:] else 'table was'} posted."

    async def _thread(self) -> str:
        assert self._table.posts.table is not None
        thread_id = await self._messenger.open_thread(self._table.posts.table, THREAD_NAME)
        await self._show(_Unstored(thread_id), self._moved)
        return "A thread was opened, and a table posted in it."

    async def _hand(self) -> str:
        channel_id = await self._messenger.open_dm(self._user_id) if self._user_id else self._channel_id
        ringing, quiet = samples.ringing_hand(self._called_id, self._table.posts, self._clock.now())
        sent = await self._show(subject := _Unstored(channel_id), ringing, self._called_id)
        if self._user_id and sent.message_id not in await self._find(channel_id, ringing):
            raise _Failed("The hand is not found in the DM's history.")
        await self._show(subject, quiet, self._called_id)
        done = "A hand rang as plain text, and was edited into Components V2."
        return done if self._user_id else f"{done} Add --user to try it by DM."
