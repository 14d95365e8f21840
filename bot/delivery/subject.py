"""What delivery needs to know of the thing that it shows, be that a match or a series."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.matches.calls import Call
from bot.matches.outbox import MessageRef, Outbox
from bot.matches.people import Person, ServerSettings
from bot.matches.time import Instant
from bot.screens.message import Message
from games.core.types import Seat

EVERYONE: Seat = -1
"""In place of a seat, for a call that rings nobody and only has the table posted anew."""


@dataclass
class Findings:
    """What a round has found out that changes the match or the series itself."""

    channel_lost: bool = False
    left_server: set[int] = field(default_factory=set)
    """People's ids."""
    called_late: set[Seat] = field(default_factory=set)
    reached: dict[Seat, bool] = field(default_factory=dict)
    """Whether a DM arrived, for those whom nothing else can call."""
    all_shown: bool = False


class Subject(ABC):
    """One version of a match or a series. The entrants of a series count as its seats."""

    posts: Outbox
    name: str
    """For the log."""
    guild_id: int
    server: ServerSettings = ServerSettings()
    """The settings of that server, for a subject with a `highlight`."""
    revision: int
    """What an up-to-date table shows."""
    people: Mapping[Seat, Person]
    has_tables: bool = True
    has_hands: bool = False
    match_id: int = 0
    """Of a match with hands, by which the open ones are found."""
    checks_membership: bool = False
    """Whether a reminder first asks if its receiver is still in the server."""
    rings_once: bool = False
    """Whether its calls are silent for somebody whom another has rung, and who has not come back."""
    highlight: int = 0
    """The number of the latest thing worth talking about, if there has been one."""
    new_channel: int | None = None
    """Where the table is to be posted with the next call to `EVERYONE`."""

    @abstractmethod
    def calls(self, now: Instant) -> list[Call]:
        """The next call that each seat is owed."""

    @abstractmethod
    def call_number(self, seat: Seat) -> int:
        """A number for what a seat would be called for, which changes when another call is owed."""

    @abstractmethod
    def table(self, place: int, calls: Sequence[Call], now: Instant) -> Message: ...

    async def drawn_table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        """The `table`, which a subject may draw off the event loop."""
        return self.table(place, calls, now)

    @abstractmethod
    def direct_message(self, seat: Seat, call: Call | None, now: Instant) -> Message: ...

    def is_only_invited(self, seat: Seat) -> bool:
        """Whether its person has been named by somebody else, and so may never have used the bot."""
        return False

    def open_hand(self, seat: Seat, now: Instant) -> Message:
        """A seat's hand as it stands behind My hand."""
        raise NotImplementedError

    def direct_revision(self, seat: Seat, call: Call | None) -> int:
        return self.revision

    def wants_direct_message(self, seat: Seat, old: MessageRef | None) -> bool:
        """Whether a seat's DM is out of date, apart from any call."""
        return False

    def keeps_direct_message(self, person_id: int) -> bool:
        """Whether a person's DM is still of use."""
        return True

    def note_showing(self, now: Instant, *, is_all_shown: bool = False) -> None:
        """Note in the outbox what is on show by now, where a clock depends on that."""
        return

    def highlight_line(self, place: int) -> Message | None:
        """What a replaced table shrinks to, if it has to tell of `highlight`."""
        return None

    def thread_name(self) -> str | None:
        """The name of the thread that the table should move into, if it should."""
        return None

    def thread_notice(self, thread_id: int) -> Message:
        """What stays in the channel once it has."""
        raise NotImplementedError

    @abstractmethod
    async def conclude(self, findings: Findings) -> None: ...

    @abstractmethod
    async def redraw(self) -> None:
        """Have every table drawn again."""
