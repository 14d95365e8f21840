"""The words that all games share."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

__all__ = [
    "ROLL", "Action", "Ambiguous", "Event", "Refusal", "Result", "S", "Seat", "Step", "Weight", "ranked",
]  # fmt: skip

S = TypeVar("S")

Seat: TypeAlias = int
"""A place in a match, from 0, in playing order."""

Action: TypeAlias = str
"""What a seat does, in a short ASCII form that never changes, because logs and buttons store it."""

ROLL: Action = "roll"
"""A throw with nothing to decide. Every game calls it this, so that "roll for me" serves them all."""


THEN = "&"
"""Joins the actions that one press makes in a row. The log has each by itself."""


def _kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Weight(IntEnum):
    """How much an event matters to somebody who was not there."""

    ROUTINE = 0
    """It may be left out, except for those to whom it was done."""
    SCORING = 1
    """It changes the standing, and is always told, if need be as a sum."""
    NOTABLE = 2
    """It is also worth talking about, like a capture or a Yams."""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=_kebab, tag_field="event"):
    """What came of an action. It is public unless `secret_for` names the only seats that may know.

    Stored matches and the Fluent files name an event by its tag, so each event of the box spells its own out.
    """

    secret_for: tuple[Seat, ...] = ()

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def gains(self) -> Mapping[Seat, int]:
        """The points, tokens or tricks that it brings each seat, by which events of a kind are summed up."""
        return {}

    @property
    def weight(self) -> Weight:
        return Weight.SCORING if self.gains else Weight.ROUTINE

    @property
    def done_to(self) -> Sequence[Seat]:
        """The seats that are told of it whatever its weight, such as one that is skipped."""
        return ()

    def visible_to(self, seat: Seat | None) -> bool:
        return not self.secret_for or seat in self.secret_for


class Step(NamedTuple, Generic[S]):
    state: S
    events: Sequence[Event] = ()


class Result(Struct, frozen=True):
    """The final score sheet by seat. Places count from 1, and level seats share one."""

    scores: tuple[float, ...]
    places: tuple[int, ...]


def ranked(scores: Sequence[float], by: Sequence[Any] | None = None) -> Result:
    """Place the seats by `by`, or else by their scores; the highest comes first."""
    keys = scores if by is None else by
    return Result(tuple(scores), tuple(1 + sum(other > key for other in keys) for key in keys))


class Refusal(Exception):
    """Something may not be done. `reason` names the message, and `details` fill it in."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Ambiguous(Refusal):
    """Typed text fits each of `actions`. `moves` lists them in words."""

    def __init__(self, actions: Sequence[Action], moves: str) -> None:
        super().__init__("ambiguous", moves=moves)
        self.actions = tuple(actions)
