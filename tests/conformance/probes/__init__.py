"""What the conformance suite must be told about a game, in a module named like its rules module.

An add-on has them in its own `probes.py`. A game with none of these needs no module.

    stock(state)                 cards, tokens or pawns, as a value that no action may change
    disguise(state, seat, rng)   a state that differs wherever `seat` (or None, the public) cannot see
    secret_cards(state, seat)    the cards whose place `seat` cannot know
    belated(scene)               actions that stay legal only for presses still on their way
    MOST_PICKS                   how many picks a move may take, if more than 2
    hard_cases()                 (players, options, state) that stretch the screens, such as a 40-card hand
"""

from importlib import import_module
from importlib.util import find_spec

from games.parts import Part
from games.registry import BOX, source_of


def probe(game_id, name, default=None):
    package, _, rules = source_of(game_id).modules[Part.RULES].rpartition(".")
    module = f"{__name__}.{rules}" if game_id in BOX else f"{package}.probes"
    return getattr(import_module(module), name, default) if find_spec(module) else default
