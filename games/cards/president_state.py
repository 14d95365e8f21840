"""The state of President, what a seat sees of it, and its events."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from games.core.cards import ACE, JOKER, Card, rank_of
from games.core.types import Event, Result, Seat, Weight, ranked

PLAYERS = 4
"""As in the box. At a larger table, the places in the middle are citizens, who swap nothing."""
MOST_PLAYERS = 6
RANKS = (*range(3, ACE + 1), 2, JOKER)
"""From low to high."""

# By the order of going out, at a table of four.
POINTS = (3, 2, 1, 0)
SWAPPED = (2, 1, 1, 2)
TITLES = {
    "polite": ("president", "vice-president", "vice-pauper", "pauper"),
    "box": ("president", "vice-president", "vice-arsehole", "arsehole"),
}
CITIZEN = "citizen"

Cards: TypeAlias = tuple[Card, ...]


def power(card: Card) -> int:
    return RANKS.index(rank_of(card))


def by_power(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: (power(card), card)))


def office(place: int, players: int) -> int | None:
    """The place at a table of four that has the same title and swap; none for a citizen."""
    if place < PLAYERS / 2:
        return place
    from_the_end = players - place
    return PLAYERS - from_the_end if from_the_end <= PLAYERS / 2 else None


class Played(Event, frozen=True, tag="played"):
    seat: Seat
    cards: Cards


class Table(Struct, frozen=True, omit_defaults=True):
    """What everyone can see, or has seen."""

    deals: int
    titles: str
    orders: tuple[tuple[Seat, ...], ...]
    """The order of going out in each finished deal."""
    turn: Seat
    pile: tuple[Played, ...] = ()
    passed: tuple[Seat, ...] = ()
    """Since the last play."""
    swept: Played | None = None
    """The play that won the last pile."""
    gone: Cards = ()
    """Every card played in this deal."""
    out: tuple[Seat, ...] = ()
    players: int = PLAYERS
    equal_luck: bool = False

    @property
    def over(self) -> bool:
        return len(self.orders) == self.deals

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return () if self.over else (self.turn,)

    @property
    def to_beat(self) -> Cards:
        """Empty for a lead."""
        return self.pile[-1].cards if self.pile else ()

    @property
    def sheet(self) -> list[list[int]]:
        return [[self.points(order.index(seat)) for seat in range(self.players)] for order in self.orders]

    @property
    def totals(self) -> list[int]:
        return [sum(row[seat] for row in self.sheet) for seat in range(self.players)]

    @property
    def result(self) -> Result:
        latest = self.sheet[-1] if self.orders else self.totals
        return ranked(self.totals, by=list(zip(self.totals, latest, strict=True)))

    def points(self, place: int) -> int:
        return self.players - 1 - place

    def place(self, seat: Seat) -> int | None:
        """From 0 for the President: the place won in this deal, or else in the last one."""
        if seat in self.out:
            return self.out.index(seat)
        return self.orders[-1].index(seat) if self.orders and not self.out else None

    def title(self, seat: Seat) -> str | None:
        place = self.place(seat)
        return None if place is None else self.title_at(place)

    def title_at(self, place: int) -> str:
        held = office(place, self.players)
        return CITIZEN if held is None else TITLES[self.titles][held]

    def partner(self, seat: Seat) -> Seat:
        """With whom a seat swaps."""
        return self.orders[-1][-1 - self.orders[-1].index(seat)]

    def owes(self, seat: Seat) -> int:
        held = office(self.orders[-1].index(seat), self.players)
        return 0 if held is None else SWAPPED[held]


class State(Struct, frozen=True):
    table: Table
    hands: tuple[Cards, ...]
    gifts: tuple[Cards, ...] = ((),) * PLAYERS
    """What each seat gave in this deal's swap."""


class View(Struct, frozen=True):
    table: Table
    seat: Seat | None
    counts: tuple[int, ...]
    hand: Cards = ()
    gave: Cards = ()
    got: Cards = ()


class Dealt(Event, frozen=True, tag="dealt"):
    number: int
    deals: int


class Swapped(Event, frozen=True, tag="swapped"):
    seat: Seat
    other: Seat
    count: int


class Handed(Event, frozen=True, tag="handed"):
    """The cards of a swap, for the two seats that made it."""

    seat: Seat
    other: Seat
    gave: Cards
    got: Cards

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return self.seat, self.other


class Passed(Event, frozen=True, tag="passed"):
    seat: Seat


class Swept(Event, frozen=True, tag="swept"):
    """The pile is cleared, and `seat` leads."""

    seat: Seat


class Titled(Event, frozen=True, tag="titled"):
    seat: Seat
    title: str
    points: int

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.points}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.title == "president" else Weight.SCORING


AnyEvent: TypeAlias = Dealt | Swapped | Handed | Played | Passed | Swept | Titled
