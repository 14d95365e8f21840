"""Setting up and playing a few cards of a trick game."""

from random import Random

from msgspec.structs import replace

from games.core.tricks import Trick
from tests.helpers import card, cards, seeded, started


def holding(game, *hands, turned=None, options=None, **sheet):
    """A deal of just these hands, with the first seat to lead."""
    state = started(game, len(hands), **options or {})
    held = tuple(cards(hand) for hand in hands)
    deal = replace(state.deal, size=len(held[0]), turn=0, trick=Trick(0), turned=turned and card(turned))
    return replace(state, deal=deal, hands=held, sheet=replace(state.sheet, **sheet))


def step_after(game, state, actions):
    """Each action is made by whoever's turn it is. Returns the last step."""
    for action in actions.split():
        step = game.play(state, state.deal.turn, action, seeded())
        state = step.state
    return step


def after(game, state, actions):
    return step_after(game, state, actions).state


def offered(game, state):
    return " ".join(game.legal(state, state.deal.turn))


def queueable(game, state, seat):
    return " ".join(game.premoves(game.view(state, seat), seat))


def states_of(game, players=4, seed=0, **options):
    """Every state of a match of random actions."""
    chance, rng = seeded(seed), Random(seed)
    state = started(game, players, chance, **options)
    while state.deal.turn is not None:
        yield state
        state = game.play(
            state, state.deal.turn, rng.choice(game.legal(state, state.deal.turn)), chance
        ).state
    yield state


def new_deals(states):
    """The first state of each deal."""
    return list({len(state.sheet.lines): state for state in reversed(states[:-1])}.values())[::-1]
