"""The cards of Egyptian Ratscrew: turning, demands and taking the pile, however slaps are timed."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core.cards import JACK, KING, QUEEN, Card, rank_of
from games.core.seats import next_seat, put
from games.core.types import Event, Seat, Step, Weight

DEMANDS = {JACK: 1, QUEEN: 2, KING: 3}

Fault: TypeAlias = Literal["wrong", "early", "slow"]
Claim: TypeAlias = Literal["slap", "demand", "last"]


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One seat's try for a pair."""

    seat: Seat
    ms: int
    fault: Fault | None = None


class Raced(Event, frozen=True, tag="raced"):
    """A pair is settled. The best attempt comes first."""

    rank: int
    attempts: tuple[Attempt, ...]


class Took(Event, frozen=True, tag="took"):
    seat: Seat
    count: int
    by: Claim

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.count}


class Burned(Event, frozen=True, tag="burned"):
    seat: Seat

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: -1}


class WentOut(Event, frozen=True, tag="went-out"):
    seat: Seat

    weight = Weight.NOTABLE


class Layout(Struct, frozen=True, omit_defaults=True):
    stacks: tuple[tuple[Card, ...], ...]
    """By seat, face down, the top card first."""
    turns_left: int
    """How many more cards may be turned before the most cards win."""
    turn: Seat = 0
    pile: tuple[Card, ...] = ()
    """Face up, the top card last."""
    burned: tuple[Card, ...] = ()
    """Paid for false slaps. They lie under the pile, and make no pair."""
    turner: Seat = 0
    """Who turned the top card."""
    claimant: Seat | None = None
    """Who turned the last court card."""
    owed: int = 0
    out: tuple[Seat, ...] = ()
    took: Took | None = None
    """The last pile that was taken."""
    over: bool = False

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.stacks)) if seat not in self.out)

    @property
    def is_pair(self) -> bool:
        return ends_in_pair(self.pile)


def ends_in_pair(cards: Sequence[Card]) -> bool:
    return len(cards) > 1 and rank_of(cards[-1]) == rank_of(cards[-2])


def turn_card(layout: Layout) -> Layout:
    """Turn one card. What follows from it waits for `settle`, because a slap comes first."""
    seat = layout.turn
    card = layout.stacks[seat][0]
    layout = replace(
        layout,
        stacks=put(layout.stacks, seat, layout.stacks[seat][1:]),
        pile=(*layout.pile, card),
        turner=seat,
        turns_left=layout.turns_left - 1,
    )
    if demand := DEMANDS.get(rank_of(card)):
        return replace(layout, claimant=seat, owed=demand, turn=_next_with_cards(layout))
    if layout.claimant is not None:
        return replace(layout, owed=layout.owed - 1)
    return replace(layout, turn=_next_with_cards(layout))


def burn(layout: Layout, seat: Seat) -> Step[Layout]:
    """Pay for a false slap, unless there is nothing to pay with or nobody left to pay."""
    stack = layout.stacks[seat]
    if not stack or _surviving(layout) == [seat]:
        return Step(layout)
    paid = replace(layout, stacks=put(layout.stacks, seat, stack[1:]), burned=(stack[0], *layout.burned))
    return Step(paid, [Burned(seat)])


def settle(layout: Layout, attempts: Iterable[Attempt] = ()) -> Step[Layout]:
    """Finish with the top card: slaps first, then a demand, then who is out."""
    events: list[Event] = []
    ranking = _ranking(layout, attempts)
    if layout.is_pair:
        events.append(Raced(rank_of(layout.pile[-1]), ranking))
    if took := _taker(layout, ranking):
        layout = _take(layout, took)
        events.append(took)
    surviving = _surviving(layout)
    leaving = [seat for seat in layout.playing if seat not in surviving]
    layout = replace(
        layout,
        out=(*layout.out, *leaving),
        turn=layout.turn if layout.stacks[layout.turn] else _next_with_cards(layout),
        over=len(surviving) == 1 or layout.turns_left == 0,
    )
    return Step(layout, events + [WentOut(seat) for seat in leaving])


def _ranking(layout: Layout, attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """A dead heat goes to the first seat after whoever turned the card."""

    def merit(attempt: Attempt) -> tuple[bool, int, int]:
        return attempt.fault is not None, attempt.ms, (attempt.seat - layout.turner - 1) % len(layout.stacks)

    return tuple(sorted(attempts, key=merit))


def _taker(layout: Layout, ranking: tuple[Attempt, ...]) -> Took | None:
    count = len(layout.pile) + len(layout.burned)
    if ranking and ranking[0].fault is None:
        return Took(ranking[0].seat, count, "slap")
    if layout.claimant is not None and not (layout.owed and layout.stacks[layout.turn]):
        return Took(layout.claimant, count, "demand")
    surviving = _surviving(layout)
    return Took(surviving[0], count, "last") if count and len(surviving) == 1 else None


def _take(layout: Layout, took: Took) -> Layout:
    stacks = put(layout.stacks, took.seat, layout.stacks[took.seat] + layout.burned + layout.pile)
    return Layout(stacks, layout.turns_left, turn=took.seat, out=layout.out, took=took)


def _surviving(layout: Layout) -> list[Seat]:
    return [seat for seat, stack in enumerate(layout.stacks) if stack or seat == layout.claimant]


def _next_with_cards(layout: Layout) -> Seat:
    empty = [seat for seat, stack in enumerate(layout.stacks) if not stack]
    return next_seat(layout.turn, len(layout.stacks), skipping=empty)
