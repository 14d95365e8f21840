"""What a match keeps for the sake of talk at its table."""

from enum import StrEnum

from msgspec import Raw, Struct

from games.core.types import Seat


class Phrase(StrEnum):
    WELL_PLAYED = "well-played"
    OUCH = "ouch"
    SLOWPOKE = "slowpoke"
    GOOD_LUCK = "good-luck"
    SORRY = "sorry"
    LAUGH = "laugh"
    GASP = "gasp"
    THINK = "think"
    HEART = "heart"


class Remark(Struct, frozen=True):
    seat: Seat
    phrase: Phrase
    at: int
    """In running time."""
    presses: tuple[int, ...]
    """How many moves each seat had made. Whoever has made another has seen it."""


class Highlight(Struct, frozen=True, omit_defaults=True):
    """Something worth talking about: an event of the game, or else a change of leader."""

    number: int
    """Counts from 1 within the match."""
    event: Raw = Raw()
    leader: Seat | None = None


class Talk(Struct, frozen=True, omit_defaults=True):
    remarks: tuple[Remark, ...] = ()
    """Each seat's latest, the newest last."""
    highlight: Highlight | None = None
    """The latest."""
    leader: Seat | None = None
    """The last seat to have led alone."""
