"""Numbers by seat, in one line."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.screens.words import Words
from games.core.types import Event, Seat


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def named_values(values: Iterable[tuple[Seat, object]], words: Words) -> str:
    """`Ana: 3 · Bo: 0`. The colon keeps a number apart from a name that ends in one."""
    return " · ".join(f"{words.name(seat)}: {value}" for seat, value in values)


def total_gains(events: Iterable[Event]) -> Counter[Seat]:
    total: Counter[Seat] = Counter()
    for event in events:
        total.update(event.gains)
    return total


def tally(gains: Mapping[Seat, int], words: Words) -> str:
    """`Ana: +3 · Bo: −1`."""
    return named_values(((seat, signed(gains[seat])) for seat in sorted(gains)), words)


def times(text: str, count: int) -> str:
    return f"{text} ×{count}" if count > 1 else text
