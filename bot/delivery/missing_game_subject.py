"""A match or a series whose game is not installed, as delivery sees it."""

from collections.abc import Sequence

from bot.delivery.subject import Findings, Subject
from bot.matches.calls import Call
from bot.matches.outbox import NO_REVISION, MessageRef
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens.message import Message
from bot.screens.words import Words
from bot.storage.documents import GameMissing
from games.core.types import Seat

NOTICE = NO_REVISION - 1
"""No table or hand has this revision, so each is drawn again when the game is back."""


class MissingGameSubject(Subject):
    """Every message that it has says that it is paused. It calls nobody."""

    def __init__(self, missing: GameMissing) -> None:
        document, self.posts = missing.loaded.document, missing.loaded.posts
        self.name, self.guild_id, self.revision = f"Paused {document.id}", document.guild_id, NOTICE
        self.people = {seat: Person(person_id, "") for seat, person_id in enumerate(self.posts.hands)}
        self.has_tables = any(place.table for place in self.posts.places)
        self._notice = Words(document.language).marked_up_refusal(missing)

    def calls(self, now: Instant) -> list[Call]:
        return []

    def call_number(self, seat: Seat) -> int:
        return 0

    def table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        return Message(self._notice)

    def direct_message(self, seat: Seat, call: Call | None, now: Instant) -> Message:
        return Message(self._notice)

    def wants_direct_message(self, seat: Seat, old: MessageRef | None) -> bool:
        return old is not None and old.revision != NOTICE

    async def conclude(self, findings: Findings) -> None:
        """Whatever was found is found again when the game is back."""

    async def redraw(self) -> None:
        """The notice never changes."""
