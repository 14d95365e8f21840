"""A time at which the people of a slow table mean to play together."""

from enum import StrEnum

from msgspec import Struct

from games.core.types import Seat


class Stage(StrEnum):
    PLANNED = "planned"
    """Its time is still to come."""
    NOW = "now"
    """It was proposed for at once, and the others are being asked."""
    GATHERING = "gathering"
    """Its time has come, but not everyone is present."""
    LIVE = "live"


class Meeting(Struct, kw_only=True, omit_defaults=True):
    by: Seat
    at: int
    """In wall time, as people have agreed on it."""
    stage: Stage
    agreed: list[Seat]
    declined: list[Seat] = []
    version: int
    """Of the match, when the meeting last had a reason to call people."""
    calls_from: int
    """The running time of that. Whoever has pressed since needs no call."""
    ends_at: int = 0
    """The running time at which it is dropped, unless the table is live then."""
