"""Computer players for President."""

from games.cards.president import PASS, cards_of, plays, written
from games.cards.president_state import Cards, View, power
from games.core.cards import JOKERS, PACK, without
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.halving import best_of
from games.opponents.cards.president_playouts import Move, Sampler, follow, hand_of, lead, points_after

_WORK = 60_000
"""Playouts times the cards in all hands, which is about what a playout costs."""


def _move(cards: Cards) -> Move | None:
    return (power(cards[0]), len(cards)) if cards else None


def _by_thumb(view: View) -> Cards:
    hand, to_beat = hand_of(map(power, view.hand)), _move(view.table.to_beat)
    move = follow(hand, *to_beat) if to_beat else lead(hand)
    return next((cards for cards in plays(view.hand, view.table.to_beat) if _move(cards) == move), ())


def easy(decision: Decision[View]) -> Choice:
    """Always the lowest cards that will do, even if that breaks up a set."""
    view = decision.view
    if view.table.pile:
        return Choice(decision.legal[0])
    return Choice(written(card for card in view.hand if power(card) == power(view.hand[0])))


def normal(decision: Decision[View]) -> Choice:
    return Choice(written(_by_thumb(decision.view)) or PASS)


def hard(decision: Decision[View]) -> Choice:
    view = decision.view
    sample, playouts = Sampler(view, decision.rng), _WORK // (sum(view.counts) + 25)
    thumb = _by_thumb(view)
    options = sorted((cards_of(action, view.hand) for action in decision.legal), key=thumb.__ne__)
    moves = {_move(cards): cards for cards in options}
    cards = moves[best_of(list(moves), sample, lambda move, deal: points_after(view, move, deal), playouts)]
    return Choice(written(cards) or PASS, _reason(view, cards) if len(options) > 1 else None)


def _reason(view: View, cards: Cards) -> str | None:
    if not cards:
        return "save"
    if cards == view.hand:
        return "out"
    if not plays(without(PACK + JOKERS, *view.table.gone, *view.hand), cards):
        return "unbeatable"
    lowest = plays(view.hand, view.table.to_beat)[0]
    return "low" if power(cards[0]) == power(lowest[0]) else None


OPPONENT = Opponent(easy, normal, hard)
