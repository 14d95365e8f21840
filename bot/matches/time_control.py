"""A duel's clock as people write it: `3+2` is a bank of three minutes, and two seconds more a move."""

import re
from typing import Self

from msgspec import Struct

from bot.matches.people import Pace
from bot.matches.time import DAY, HOUR, MINUTE, SECOND
from games.core.game import AnyGame
from games.core.types import Refusal

SHORTEST_BANK, LONGEST_BANK, LONGEST_INCREMENT = 30 * SECOND, 60 * DAY, 7 * DAY
MOVES_A_GAME = 40
LONGEST_SITTING = 4 * HOUR
"""With more than this for each side's moves, nobody stays at the board throughout."""
COMMON = ("3+2", "5+3", "10+5", "15+10", "1d+12h", "3d+12h")

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": SECOND}
_SPAN = r"([0-9]{1,7}(?:[.,][0-9]{1,3})?)\s*(d|h|min|m|s)?"
_WRITTEN = re.compile(rf"{_SPAN}(?:\s*[+|]\s*{_SPAN})?")


class TimeControl(Struct, frozen=True, array_like=True):
    bank: int
    increment: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Without a unit, the bank is in minutes and the increment in seconds."""
        if not (written := _WRITTEN.fullmatch(text.strip().lower())):
            raise Refusal("unknown-clock", text=text)
        bank, increment = _read(written[1], written[2] or "m"), _read(written[3] or "0", written[4] or "s")
        if not SHORTEST_BANK <= bank <= LONGEST_BANK or increment > LONGEST_INCREMENT:
            raise Refusal(
                "clock-out-of-range",
                seconds=SHORTEST_BANK // SECOND,
                days=LONGEST_BANK // DAY,
                added=LONGEST_INCREMENT // DAY,
            )
        return cls(bank, increment)

    def __str__(self) -> str:
        if self.pace.is_live:
            bank = f"{self.bank // SECOND}s" if self.bank % MINUTE else str(self.bank // MINUTE)
            return f"{bank}+{self.increment // SECOND}"
        return f"{_with_unit(self.bank)}+{_with_unit(self.increment)}"

    @property
    def time_a_side(self) -> int:
        """What one side has for a game of the usual length."""
        return self.bank + MOVES_A_GAME * self.increment

    @property
    def pace(self) -> Pace:
        """The pace of a match with this clock, which decides who is called and whether holidays count."""
        return Pace.LIVE if self.time_a_side <= LONGEST_SITTING else Pace.DAILY


def clock_for(game: AnyGame, text: str) -> TimeControl:
    """The clock that somebody has typed for a game. Only a duel takes one."""
    control = TimeControl.parse(text)
    if not game.duel:
        raise Refusal("takes-no-clock")
    return control


def _read(number: str, unit: str) -> int:
    return round(float(number.replace(",", ".")) * _UNITS[unit[0]] / SECOND) * SECOND


def _with_unit(span: int) -> str:
    return next(f"{span // size}{unit}" for unit, size in _UNITS.items() if span % size == 0) if span else "0"
