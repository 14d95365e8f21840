"""Positions of President."""

from games.cards.president import GAME
from games.cards.president_state import State, Table, by_power
from tests.helpers import cards, seeded


def position(*hands, deals=1, titles="polite", orders=(), **table):
    """The first seat is to lead."""
    return State(Table(deals, titles, orders, 0, **table), tuple(by_power(cards(hand)) for hand in hands))


def after(state, *actions):
    """Each action is made by the first awaited seat."""
    for action in actions:
        state = GAME.play(state, GAME.actors(state)[0], action, seeded()).state
    return state


def second_deal():
    """After a deal that ended in the order 0, 2, 3, 1."""
    return after(position("3C", "4C 4D", "5C", "6C", deals=2), "3", "pass", "5", "6")
