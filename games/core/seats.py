"""Going round the table, and tuples that hold one value a seat."""

from collections.abc import Container
from typing import TypeVar

from games.core.types import Seat

__all__ = ["T", "add", "clockwise", "next_seat", "put"]

T = TypeVar("T")


def clockwise(first: Seat, players: int) -> tuple[Seat, ...]:
    """Every seat once, starting with `first`."""
    return tuple((first + offset) % players for offset in range(players))


def next_seat(seat: Seat, players: int, skipping: Container[Seat] = ()) -> Seat:
    """The first seat after `seat` that is not skipped; `seat` itself if all others are."""
    return next((other for other in clockwise(seat + 1, players) if other not in skipping), seat)


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def add(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return put(values, index, values[index] + amount)
