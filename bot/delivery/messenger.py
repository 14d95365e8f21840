"""What a delivery asks of Discord, and how that can fail."""

from enum import Enum, auto
from typing import Protocol

from bot.delivery.open_hands import OpenHand, OpenHands
from bot.matches.outbox import MessageRef, PendingSend
from bot.screens.message import Message


class Fault(Enum):
    MESSAGE_GONE = auto()
    """The message is deleted, too old to edit or in an archived thread: send a new one."""
    PLACE_GONE = auto()
    """The channel is deleted, locked or barred, or the DM closed: never try again unasked."""
    PERSON_GONE = auto()
    BLOCKED_TEXT = auto()
    TOKEN_GONE = auto()
    """An interaction can no longer be answered."""
    RATE_LIMITED = auto()
    """Nothing was done, and it may be tried again later."""
    TRANSIENT = auto()
    """It may have been done or not, and may be tried again."""
    OURS = auto()
    """The request was wrong, and would be refused again."""


class SendError(Exception):
    def __init__(self, fault: Fault, detail: str, retry_after: float = 0) -> None:
        """`detail` is Discord's own description, and `retry_after` is in seconds."""
        super().__init__(detail)
        self.fault, self.retry_after = fault, retry_after

    @property
    def will_pass(self) -> bool:
        return self.fault in (Fault.TRANSIENT, Fault.RATE_LIMITED)


class Messenger(Protocol):
    """Works from ids alone, so any process can deliver anything. Each method may raise `SendError`."""

    open_hands: OpenHands

    async def send(self, pending: PendingSend, message: Message) -> int:
        """Send a message and return its id. Sent again within a few minutes, it gives the same id.

        Only a message with an alert rings. With `NO_REVISION`, the alert goes without the rest.
        """

    async def find(self, pending: PendingSend, message: Message) -> list[int]:
        """The ids of what has come of a pending send, as far as the channel's history shows."""

    async def edit(self, ref: MessageRef, message: Message) -> bool:
        """Replace a message's content. False if it has to be sent anew."""

    async def edit_as_answer(self, ref: MessageRef, message: Message) -> bool:
        """Replace a message's content in the name of a recent press on it. False if there is none."""

    async def edit_open_hand(self, hand: OpenHand, message: Message) -> bool:
        """Replace a private hand's content. False if its token or the message is gone."""

    async def delete(self, ref: MessageRef) -> None: ...

    async def open_dm(self, person_id: int) -> int:
        """The id of the DM channel with a person."""

    async def open_thread(self, ref: MessageRef, name: str) -> int:
        """Start a thread from a message, and return its id."""

    async def has_left(self, guild_id: int, person_id: int) -> bool: ...
