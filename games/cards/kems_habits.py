"""What a player of Kems does without thinking: the screen's suggestions, and an easy computer's play."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.cards.kems_beat import Gesture, Move, gestures_of, is_four, partner_of, team_of
from games.cards.kems_state import View
from games.core.cards import Card, rank_of
from games.core.orders import Orders
from games.core.types import Action

WAIT = "wait"
BLUFFING = 0.3
"""How often a decoy is any gesture at all rather than a habit, so that a new one need not be the signal."""


def decoy(view: View) -> Gesture:
    """A gesture that is not the signal, the same for the whole of a beat."""
    assert view.own is not None and view.seat is not None
    rng = Random(f"{view.own.whim}:{len(view.history)}")
    habits = [made for made in gestures_of(view.history, team_of(view.seat)) if made is not view.signal]
    if habits and rng.random() >= BLUFFING:
        return rng.choice(habits)
    return rng.choice([gesture for gesture in Gesture if gesture is not view.signal])


def helpful_swaps(hand: Sequence[Card], table: Sequence[Card]) -> list[tuple[Card, Card]]:
    """Each table card that would make a bigger set than the card given for it is in, the biggest first."""
    held = Counter(map(rank_of, hand))
    in_sight = Counter(map(rank_of, (*hand, *table)))

    def promise(card: Card) -> tuple[int, int]:
        return held[rank_of(card)], in_sight[rank_of(card)]

    swaps = []
    for take in sorted(table, key=promise, reverse=True):
        spare = min((card for card in hand if rank_of(card) != rank_of(take)), key=promise)
        if held[rank_of(take)] >= held[rank_of(spare)]:
            swaps.append((take, spare))
    return swaps


def waiting_pass(view: View) -> Action | None:
    """A pass with a decoy, unless the table has a rank that the seat holds most of, or a call is near."""
    assert view.own is not None and view.seat is not None
    held = Counter(map(rank_of, view.own.hand))
    is_wanted = any(held[rank_of(card)] == max(held.values()) for card in view.table)
    # The gestures of the first beat mean nothing.
    is_signalled = len(view.history) > 1 and view.history[-1][partner_of(view.seat)].gesture is view.signal
    return None if is_wanted or is_signalled or is_four(view.own.hand) else Move(decoy(view)).action


ORDERS = Orders[View](
    offered=lambda view, seat: (WAIT,) if seat in view.choosing and waiting_pass(view) else (),
    action=lambda view, order: waiting_pass(view),
    deal=lambda view: view.deal,
    skips_rounds=True,
)
