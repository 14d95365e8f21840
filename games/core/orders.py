"""Orders: how a player wants their seat played while they are away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from games.core.cards import Card
from games.core.types import Action, Seat

V = TypeVar("V")


class Order(Struct, frozen=True, omit_defaults=True):
    name: str
    """Stored, and part of a button's id, so it never changes."""
    marked: Card | None = None
    """The card to get rid of first."""


@dataclass(frozen=True, kw_only=True)
class Orders(Generic[V]):
    """The orders of a game. They get a seat's view, and so know no more than their giver would."""

    offered: Callable[[V, Seat], Sequence[str]]
    """The names of those that a seat may give now."""
    action: Callable[[V, Order], Action | None]
    """The legal action that an order makes on the seat's turn, or `None` where the player must decide."""
    deal: Callable[[V], int] = lambda view: 0
    """The number of the deal. An order ends when it changes."""
    markable: Callable[[V], Sequence[Card]] = lambda view: ()
    most_moves: int | None = None
    """After how many moves an order ends."""
    skips_rounds: bool = False
    """For a game in which all choose at once. The order is then given in place of a move, at any pace,
    and ends with the player's next own move. It may stop for a secret reason, so it moves last."""
