"""The two sides of a duel's clock, as they are stored."""

from typing import NamedTuple

from msgspec import Struct

from bot.matches.time_control import TimeControl
from games.core.types import Seat


class Reading(NamedTuple):
    """What a seat had left after one of its actions."""

    seat: Seat
    left: int


class Run(Struct, array_like=True):
    """The side of the clock that is switched on."""

    seat: Seat
    version: int
    """Of the match, when it was switched on."""
    is_shown: bool = False
    """Whether the seat has been shown its position. Only then does it pay, from its `waiting_from`."""


class Banks(Struct, omit_defaults=True):
    control: TimeControl
    left: list[int] = []
    """By seat, without the current run. It is empty until the match begins."""
    run: Run | None = None
    readings: list[Reading] = []
    """One for each entry of the log."""
