"""A round in which everyone may press Roll at any time, and the throws are made in seat order.

A press only marks a seat ready. The game draws its dice when `thrower` names it, so the order of
presses can neither reveal nor change a throw:

    round = pressed(round, seat)
    while (seat := thrower(round)) is not None:
        ...  # throw for `seat`
        round = after_throw(round)
    if not round.due:
        ...  # begin the next round
"""

from collections.abc import Iterable

from msgspec import Struct

from games.core.types import Seat


class Round(Struct, frozen=True):
    """`Round()` is a round that is over."""

    due: tuple[Seat, ...] = ()
    """The seats that have yet to throw, in the order in which they will."""
    ready: tuple[Seat, ...] = ()
    """Those of them that have pressed."""


def round_of(seats: Iterable[Seat]) -> Round:
    """A new round. Seats that miss it are simply left out."""
    return Round(tuple(seats))


def unready(round: Round) -> tuple[Seat, ...]:
    """The seats that may press, all of which the match waits for."""
    return tuple(seat for seat in round.due if seat not in round.ready)


def pressed(round: Round, seat: Seat) -> Round:
    return Round(round.due, tuple(sorted((*round.ready, seat))))


def thrower(round: Round) -> Seat | None:
    """The seat whose throw can be made now, if it has pressed."""
    return round.due[0] if round.due and round.due[0] in round.ready else None


def after_throw(round: Round) -> Round:
    """The round without its `thrower`."""
    done, *due = round.due
    return Round(tuple(due), tuple(seat for seat in round.ready if seat != done))


def rejoined(round: Round, seat: Seat, *, after: Seat) -> Round:
    """Let a seat that was left out back in, unless its place came before the throw of `after`."""
    return Round(tuple(sorted({*round.due, seat})), round.ready) if seat > after else round
