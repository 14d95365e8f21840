"""Positions of Ratscrew, from each seat's stack with its top card first."""

from games.cards.ratscrew import GAME, State
from games.cards.ratscrew_duel import hit_on, run_to_pair
from games.cards.ratscrew_live import Live
from games.cards.ratscrew_pile import Layout
from games.core.timing import CLOCK, TICK, stamped
from tests.helpers import Scripted, cards, seeded

PAIRING = ("7C 2C 3C", "7D 4D 5D", "8H 9H 10H")
"""The second card makes a pair, and the third does not."""


def layout_of(*stacks, turns_left=1000):
    return Layout(tuple(map(cards, stacks)), turns_left)


def tick(state, late=0):
    return GAME.play(state, CLOCK, stamped(TICK, GAME.next_tick(state) + late), Scripted())


def live_after(ticks, *stacks):
    state = State(Live(layout_of(*stacks)))
    for _ in range(ticks):
        state = tick(state).state
    return state


def slap(state, seat, ms, frames_ago=0):
    """A slap stamped so long after the present frame was shown."""
    live = state.slapping
    action = stamped(f"slap:{live.frame - frames_ago}", live.shown_at + ms)
    return GAME.play(state, seat, action, Scripted()).state


def duel_of(*stacks):
    return State(run_to_pair(layout_of(*stacks)).state)


def begin(state, seat, at=0):
    return GAME.play(state, seat, stamped("begin", at), seeded(seat)).state


def answer(state, seat, at, right=True):
    trial = GAME.view(state, seat).trial
    rank = next(rank for rank in trial.ranks if (rank == trial.wanted) == right)
    return GAME.play(state, seat, stamped(hit_on(rank), at), Scripted())
