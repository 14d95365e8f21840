"""Positions of Crazy Eights."""

from msgspec.structs import replace

from games.cards.eights import GAME
from games.cards.eights_state import State, Table
from games.core.cards import by_suit, suit_of
from tests.helpers import cards, seeded

STOCK = "3D 4D 6D 9D 10D QD KD"


def position(pile, *hands, stock="3D 4D 6D", deals=1, **table):
    """The first seat is to play on the last card of `pile`."""
    pile = cards(pile)
    public = Table(deals, (), pile, suit_of(pile[-1]), 0, ((0, 0, 0, 0),) * len(hands))
    return State(replace(public, **table), tuple(by_suit(cards(hand)) for hand in hands), cards(stock))


def after(state, *actions):
    """Each action is made by the first awaited seat."""
    for action in actions:
        state = GAME.play(state, GAME.waiting_for(state)[0], action, seeded()).state
    return state


def offered(state, seat=0):
    return set(GAME.actions(state, seat))


def stacking(*hands):
    return position("5H", *hands, stock=STOCK, rules=("stack",))
