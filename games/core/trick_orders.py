"""The orders of the trick games. Whether one plays depends on the trick alone, never on the hand."""

from collections.abc import Callable
from typing import Any

from games.core.cards import Card, code_of, rank_of, suit_of
from games.core.orders import Order, Orders
from games.core.tricks import Deal, View, of_suit, playable, takes_over
from games.core.types import Action, Seat

DUCK, WIN = "duck", "win"


def card_for(view: View[Any], order: Order) -> Action | None:
    """The highest card that loses, or the cheapest that wins, and failing that the lowest. Never a lead."""
    deal = view.deal
    if not deal.trick.cards:
        return None
    if order.marked is not None and order.marked in view.hand and _may_discard(deal, view.hand):
        return code_of(order.marked)
    cards = sorted(playable(deal, view.hand), key=lambda card: _worth(deal, card))
    if order.name == DUCK:
        wanted = [card for card in reversed(cards) if not takes_over(deal, card)]
    else:
        wanted = [card for card in cards if takes_over(deal, card)]
    return code_of((wanted or cards)[0])


def _may_discard(deal: Deal, hand: tuple[Card, ...]) -> bool:
    return not (of_suit(hand, deal.trick.led) or (deal.must_trump and of_suit(hand, deal.trump)))


def _worth(deal: Deal, card: Card) -> tuple[bool, int]:
    return suit_of(card) == deal.trump, rank_of(card)


def trick_orders(
    is_ready: Callable[[View[Any], Seat], bool] = lambda view, seat: True,
) -> Orders[View[Any]]:
    """`is_ready` says whether a seat has nothing to do before it plays cards. A last card plays itself."""
    return Orders(
        offered=lambda view, seat: (DUCK, WIN) if len(view.hand) > 1 and is_ready(view, seat) else (),
        action=card_for,
        deal=lambda view: len(view.sheet.lines),
        markable=lambda view: view.hand,
    )
