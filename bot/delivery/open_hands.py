"""The hands that people have opened with My hand, which can be edited for as long as their token lives.

They are kept in memory alone, and nothing depends on them: without one, its person's DM is kept current.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cachetools import TTLCache

from bot.matches.outbox import NO_REVISION
from bot.matches.time import MINUTE, SECOND

TOKEN_TIME = 14 * MINUTE
"""Discord allows fifteen."""
MOST_PEOPLE = 2000


@dataclass
class OpenHand:
    match_id: int
    revision: int
    """The `hand_revision` that it shows."""
    message_id: int
    until: int
    """The wall time at which its token is taken to have run out."""
    edit: Callable[..., Awaitable[object]]
    """For the messenger: the call that edits it."""


class OpenHands:
    """A person has at most one for each match: the one that they opened or pressed last."""

    def __init__(self) -> None:
        self._by_person: TTLCache[int, list[OpenHand]] = TTLCache(MOST_PEOPLE, TOKEN_TIME / SECOND)

    def get(self, person_id: int, match_id: int, wall: int) -> OpenHand | None:
        hands = self._by_person.get(person_id, ())
        return next((each for each in hands if each.match_id == match_id and wall < each.until), None)

    def keep(self, person_id: int, hand: OpenHand, wall: int) -> None:
        self.forget(person_id, match_id=hand.match_id, message_id=hand.message_id)
        others = [each for each in self._by_person.get(person_id, ()) if wall < each.until]
        self._by_person[person_id] = [*others, hand]

    def forget(self, person_id: int, *, match_id: int | None = None, message_id: int | None = None) -> None:
        if hands := self._by_person.get(person_id):
            hands[:] = [each for each in hands if match_id != each.match_id and message_id != each.message_id]

    def note_edit(self, person_id: int, hand: OpenHand, revision: int) -> None:
        """Note what a hand shows now. If a press's answer has crossed the edit, either may be on top."""
        hand.revision = revision
        for each in self._by_person.get(person_id, ()):
            if each.message_id == hand.message_id and each.revision != revision:
                each.revision = NO_REVISION
