"""Computers at Kems. All of them signal, bluff and answer their partner; the better ones also count cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from games.cards.kems import TABLE_BEATS
from games.cards.kems_beat import (
    HAND,
    Gesture,
    Move,
    Verb,
    gestures_of,
    is_four,
    naming,
    partner_of,
    seats_of,
    seen_in_hand,
    team_of,
    verb_of,
)
from games.cards.kems_habits import decoy, helpful_swaps
from games.cards.kems_state import View
from games.core.cards import Card, rank_of, without
from games.core.types import Seat
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.kems_reading import chance_of_four, has_signalled, suspected_signal

SET_WORTH = (0, 1, 4, 14, 1000)
"""By how many cards of a rank are held."""
SWEPT_OUTLOOK = 0.15
CONTESTED_OUTLOOK = (1, 0.5, 0.15, 0.1)
"""By how many cards of the rank somebody else is seen to hold."""
KEEPING_FROM_RIVAL = (0, 0.5, 2, 5)
KEEPING_FROM_PARTNER = (0, -1.5, -5, -12)
WORTH_A_SWAP = 0.4

CONTRA_PAYS = 0.35
"""A little above the 2 in 7 at which winning 4 and saving 1 balances losing 2."""
NORMAL_ATTENTION = 0.15
HARD_FEINTS = 0.6
RANDOM_CALLS = {Verb.KEMS: 0.04, Verb.DOUBLE: 0.01, Verb.CONTRA: 0.01, Verb.SIGNAL: 0.1}


def easy(decision: Decision[View]) -> Choice:
    """Collects whatever it has most of, remembers nothing, and never calls Contra."""
    view = decision.view
    return _answer_partner(decision) or _move(view, next(iter(helpful_swaps(_hand(view), view.table)), None))


def normal(decision: Decision[View]) -> Choice:
    """Gives up a rank that has been swept away, and now and then notices a signal."""
    view = decision.view
    contra = _contra(decision) if decision.rng.random() < NORMAL_ATTENTION else None
    return _answer_partner(decision) or contra or _move(view, _best_swap(view, _own_worth(view)))


def hard(decision: Decision[View]) -> Choice:
    """Follows every swap: it feeds its partner, starves its rivals, feints, and calls Contra by the odds."""
    view, seat, hand = decision.view, decision.seat, _hand(decision.view)
    if call := _contra(decision) or _answer_partner(decision):
        return call
    if Verb.KEMS in decision.legal and chance_of_four(view, partner_of(seat), hand) == 1:
        return _kems(view, "counted")
    swap = _best_swap(view, _table_worth(view, seat))
    if feint := _feint(view, seat, decision.rng):
        return Choice(Move(feint, *swap or ()).action, "feint")
    if swap and view.signal and view.history and view.priority[0] == seat and is_four(_after(hand, swap)):
        return Choice(Move(view.signal, *swap).action, "sure-card")
    return _move(view, swap)


def at_random(decision: Decision[View]) -> Choice:
    """Calls rarely, and Contra most rarely, so that scores go up."""
    for verb, share in RANDOM_CALLS.items():
        calls = [action for action in decision.legal if action.startswith(verb)]
        if calls and decision.rng.random() < share:
            return Choice(decision.rng.choice(calls))
    while verb_of(action := decision.rng.choice(decision.legal)) in RANDOM_CALLS:
        pass
    return Choice(action)


def _hand(view: View) -> tuple[Card, ...]:
    assert view.own is not None
    return view.own.hand


def _after(hand: Sequence[Card], swap: tuple[Card, Card]) -> tuple[Card, ...]:
    take, give = swap
    return (*without(hand, give), take)


def _move(view: View, swap: tuple[Card, Card] | None) -> Choice:
    if view.signal and view.history and is_four(_hand(view)):
        return Choice(Move(view.signal).action, "signal")
    return Choice(Move(decoy(view), *swap or ()).action, "swap" if swap else "pass")


def _answer_partner(decision: Decision[View]) -> Choice | None:
    if Verb.KEMS not in decision.legal or not has_signalled(decision.view, partner_of(decision.seat)):
        return None
    return _kems(decision.view, "signalled")


def _kems(view: View, reason: str) -> Choice:
    return Choice(Verb.DOUBLE.value if is_four(_hand(view)) else Verb.KEMS.value, reason)


def _contra(decision: Decision[View]) -> Choice | None:
    suspect = suspected_signal(decision.view, decision.seat, _hand(decision.view))
    if suspect is None or suspect[0] < CONTRA_PAYS or Verb.KEMS not in decision.legal:
        return None
    return Choice(naming(Verb.CONTRA, suspect[1]), "contra")


def _feint(view: View, seat: Seat, rng: Random) -> Gesture | None:
    """A gesture that looks like the signal, at a time when the rivals have seen enough to expect one."""
    seen = Counter(map(rank_of, seen_in_hand(view.history, seat)))
    made = {view.signal, *gestures_of(view.history, team_of(seat))}
    unmade = [gesture for gesture in Gesture if gesture not in made]
    watched = max(seen.values(), default=0) >= HAND - 1
    return rng.choice(unmade) if watched and unmade and rng.random() < HARD_FEINTS else None


def _best_swap(view: View, worth: Callable[[int, int], float]) -> tuple[Card, Card] | None:
    """`worth` values holding so many cards of a rank."""

    def total(hand: Sequence[Card]) -> float:
        return sum(worth(rank, count) for rank, count in Counter(map(rank_of, hand)).items())

    hand = _hand(view)
    swaps = [(take, give) for take in view.table for give in hand]
    best = max(swaps, key=lambda swap: total(_after(hand, swap)))
    return best if total(_after(hand, best)) - total(hand) >= WORTH_A_SWAP else None


def _own_worth(view: View) -> Callable[[int, int], float]:
    swept = set(map(rank_of, view.swept))
    on_table = Counter(map(rank_of, view.table))
    held = Counter(map(rank_of, _hand(view)))

    def worth(rank: int, count: int) -> float:
        within_reach = min(on_table[rank] + held[rank], count + TABLE_BEATS - 1 - view.table_beats)
        hoped_for = SET_WORTH[min(HAND - 1, within_reach)]
        return (0.7 * SET_WORTH[count] + 0.3 * hoped_for) * (SWEPT_OUTLOOK if rank in swept else 1)

    return worth


def _table_worth(view: View, seat: Seat) -> Callable[[int, int], float]:
    own = _own_worth(view)
    partner = Counter(map(rank_of, seen_in_hand(view.history, partner_of(seat))))
    rivals: Counter[int] = Counter()
    for rival in seats_of(1 - team_of(seat)):
        rivals |= Counter(map(rank_of, seen_in_hand(view.history, rival)))
    swept = set(map(rank_of, view.swept))

    def worth(rank: int, count: int) -> float:
        kept_back = KEEPING_FROM_RIVAL[rivals[rank]] + count * KEEPING_FROM_PARTNER[partner[rank]]
        outlook = CONTESTED_OUTLOOK[max(rivals[rank], partner[rank])]
        return own(rank, count) * outlook + (0 if rank in swept else kept_back)

    return worth


OPPONENT = Opponent(easy, normal, hard, at_random)
