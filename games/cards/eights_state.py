"""The state of Crazy Eights, what a seat sees of it, and its events."""

from typing import TypeAlias

from msgspec import Struct

from games.cards.eights_plays import DRAW_TWO, fits
from games.core.cards import Card, Suit, rank_of
from games.core.types import Event, Result, Seat, Weight, ranked

STACK, UNTIL, EQUAL_LUCK = "stack", "until", "equal"
"""The values of options that change the rules."""


class Table(Struct, frozen=True, omit_defaults=True):
    """What everyone can see, or has seen."""

    deals: int
    sheet: tuple[tuple[int, ...], ...]
    """The points of each finished deal, by seat."""
    pile: tuple[Card, ...]
    suit: Suit
    """The suit to follow, which is not the upcard's own after an eight or a joker."""
    turn: Seat
    lacking: tuple[tuple[int, ...], ...]
    """By seat and suit: how many cards it has shown, by not playing, to be neither that suit nor wild."""
    direction: int = 1
    played_by: Seat | None = None
    played: int = 1
    """How many cards the last play had."""
    drawn: bool = False
    """Whether the seat to play has had its one draw."""
    passes: int = 0
    """In a row, with nothing left to draw."""
    silent: Seat | None = None
    """Who is down to one card without a call, and can still be caught."""
    caught: Seat | None = None
    givers: tuple[Seat, ...] = ()
    """Who still owes the caught seat a card."""
    rules: tuple[str, ...] = ()
    """Which of `STACK`, `UNTIL` and `EQUAL_LUCK` apply."""
    stacked: int = 0
    """How many cards the seat to play must draw, unless it passes them on."""
    reshuffles: int = 0
    """In this deal. They are counted only with equal luck, which keys them."""

    @property
    def players(self) -> int:
        return len(self.lacking)

    @property
    def upcard(self) -> Card:
        return self.pile[-1]

    @property
    def over(self) -> bool:
        return len(self.sheet) == self.deals

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.sheet) for seat in range(self.players))

    @property
    def result(self) -> Result:
        return ranked(self.totals, by=[-total for total in self.totals])

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return () if self.over else self.givers or (self.turn,)

    def takes(self, card: Card) -> bool:
        """Whether `card` may be played now."""
        return rank_of(card) in DRAW_TWO if self.stacked else fits(card, self.upcard, self.suit)

    def after(self, seat: Seat) -> Seat:
        return (seat + self.direction) % self.players

    def may_catch(self, seat: Seat | None) -> bool:
        return self.silent not in (None, seat)


class State(Struct, frozen=True):
    table: Table
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]


class View(Struct, frozen=True):
    table: Table
    seat: Seat | None
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    stock: int
    shown: tuple[tuple[Card, ...], ...]
    """Every hand, once the match is over."""

    @property
    def playable(self) -> tuple[Card, ...]:
        return tuple(filter(self.table.takes, self.hand))


class Dealt(Event, frozen=True, tag="dealt"):
    number: int
    deals: int
    upcard: Card


class Played(Event, frozen=True, tag="played"):
    seat: Seat
    cards: tuple[Card, ...]
    suit: Suit | None = None
    call: bool = False


class Drew(Event, frozen=True, tag="drew"):
    seat: Seat
    count: int
    penalty: bool = False

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,) if self.penalty else ()


class Received(Event, frozen=True, tag="received"):
    """The cards behind a draw or a gift, for those who saw them."""

    seat: Seat
    cards: tuple[Card, ...]

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class Passed(Event, frozen=True, tag="passed"):
    seat: Seat


class Again(Event, frozen=True, tag="again"):
    seat: Seat


class Skipped(Event, frozen=True, tag="skipped"):
    seat: Seat

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.seat,)


class Reversed(Event, frozen=True, tag="reversed"):
    pass


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    pass


class Caught(Event, frozen=True, tag="caught"):
    seat: Seat
    other: Seat

    weight = Weight.NOTABLE


class Gave(Event, frozen=True, tag="gave"):
    seat: Seat
    other: Seat

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return (self.other,)


class WentOut(Event, frozen=True, tag="went-out"):
    seat: Seat

    weight = Weight.NOTABLE


class Blocked(Event, frozen=True, tag="blocked"):
    pass


class Scored(Event, frozen=True, tag="scored"):
    points: tuple[int, ...]

    @property
    def gains(self) -> dict[Seat, int]:
        return dict(enumerate(self.points))


AnyEvent: TypeAlias = (
    Dealt | Played | Drew | Received | Passed | Again | Skipped | Reversed | Reshuffled
) | (Caught | Gave | WentOut | Blocked | Scored)
