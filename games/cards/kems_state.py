"""The state of Kems, and what a seat sees of it."""

from msgspec import Struct

from games.cards.kems_beat import Beat, Gesture, Move, Verb
from games.cards.kems_calls import Called
from games.core.cards import Card
from games.core.types import Seat


class Player(Struct, frozen=True, omit_defaults=True):
    """All that is private to a seat."""

    hand: tuple[Card, ...]
    whim: int
    """Secret luck for the seat's decoys, so that nobody else can work them out."""
    has_picked_signal: bool = False
    contra: Gesture | None = None
    move: Move | None = None
    call: Verb | None = None
    """Kems or Double Kems. Either ends the deal, so it takes the place of a move."""


class Showdown(Struct, frozen=True):
    """How a deal ended."""

    hands: tuple[tuple[Card, ...], ...]
    signals: tuple[Gesture, ...]
    calls: tuple[Called, ...]


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    target: int
    scores: tuple[int, ...]
    deal: int
    players: tuple[Player, ...]
    signals: tuple[Gesture, ...]
    table: tuple[Card, ...]
    stock: tuple[Card, ...]
    swept: tuple[Card, ...] = ()
    table_beats: int = 0
    history: tuple[Beat, ...] = ()
    showdown: Showdown | None = None
    over: bool = False


class View(Struct, frozen=True, kw_only=True):
    seat: Seat | None
    own: Player | None
    signal: Gesture | None
    target: int
    scores: tuple[int, ...]
    deal: int
    table: tuple[Card, ...]
    swept: tuple[Card, ...]
    stock_size: int
    table_beats: int
    history: tuple[Beat, ...]
    priority: tuple[Seat, ...]
    """Who gets a card that several want in this beat, first to last."""
    choosing: tuple[Seat, ...]
    showdown: Showdown | None
    """The deal before; or the last one, once the match is over."""
    over: bool
