"""Dice written as digits, and matches played with scripted throws."""

from itertools import product

from tests.helpers import throws


def dice(digits):
    return tuple(sorted(map(int, str(digits))))


def every_throw(count):
    return [tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count)]


def step(game, state, action, faces="", seat=None):
    """One action, by the first actor unless `seat` is given, which must use up exactly `faces`."""
    chance = throws(*map(int, faces.replace(" ", "")))
    outcome = game.play(state, game.actors(state)[0] if seat is None else seat, action, chance)
    assert not chance.left
    return outcome


def after(game, state, *moves):
    """The state after moves such as `"roll 66431"`: an action, and the faces that it throws."""
    for move in moves:
        action, _, faces = move.partition(" ")
        state = step(game, state, action, faces).state
    return state
