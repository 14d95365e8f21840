"""What a seat at Kems can tell of the others from their swaps and gestures."""

from math import comb

from games.cards.kems_beat import HAND, PLAYERS, Gesture, gestures_of, seats_of, seen_in_hand, team_of
from games.cards.kems_state import View
from games.core.cards import PACK, Card, rank_of
from games.core.types import Seat

# How other players are assumed to behave.
TAKES_A_STRAY = 0.02
SIGNALS_AT_ONCE = 0.75
TRIES_A_NEW_DECOY = 0.15


def has_signalled(view: View, partner: Seat) -> bool:
    """Whether the signal has been made since the partner last wanted a card. The first beat never counts."""
    for beat in reversed(view.history[1:]):
        move = beat[partner]
        if move.gesture is view.signal and not move.was_beaten:
            return True
        if move.take is not None:
            return False
    return False


def chance_of_four(view: View, seat: Seat, own_hand: tuple[Card, ...]) -> float:
    """Counted over all the deals that fit what has been seen, given that people take what they collect."""
    seen = seen_in_hand(view.history, seat)
    ranks = set(map(rank_of, seen))
    if len(ranks) != 1:
        return 0
    placed = {*own_hand, *view.table, *view.swept}
    placed.update(card for other in range(PLAYERS) for card in seen_in_hand(view.history, other))
    unseen = [card for card in PACK if card not in placed]
    missing = HAND - len(seen)
    if sum(rank_of(card) in ranks for card in unseen) < missing:
        return 0
    if not missing:
        return 1
    hands, without_one = comb(len(unseen), missing), comb(len(unseen) - missing, missing)
    return 1 / (hands - without_one + TAKES_A_STRAY * without_one)


def suspected_signal(view: View, seat: Seat, own_hand: tuple[Card, ...]) -> tuple[float, Gesture] | None:
    """The likeliest Contra, and its chance.

    Only a gesture that is new in the last beat can be it: an earlier signal would have ended the deal.
    """
    rivals = 1 - team_of(seat)
    earlier = gestures_of(view.history[1:-1], rivals)
    suspects = []
    for rival in seats_of(rivals) if len(view.history) > 1 else ():
        move = view.history[-1][rival]
        if move.gesture not in earlier and not move.was_beaten:
            signalling = chance_of_four(view, rival, own_hand) * SIGNALS_AT_ONCE
            suspects.append((signalling / (signalling + (1 - signalling) * TRIES_A_NEW_DECOY), move.gesture))
    return max(suspects, default=None)
