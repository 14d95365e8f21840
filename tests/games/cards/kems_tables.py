"""Positions of Kems. Seats 0 and 2 signal with a wink, seats 1 and 3 with a wave."""

from msgspec.structs import replace

from games.cards.kems import GAME, Player
from games.cards.kems_beat import Gesture, Move
from games.core.cards import PACK, without
from tests.helpers import cards, seeded, started

MIXED = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H", "2S 3S 4S 5S")
SEVENS, EIGHTS = "7C 7D 7H 7S", "8C 8D 8H 8S"
PASS = "pass:yawn"


def table_of(hands=(), table="KC QC JC 10C", beats=1, target=5, **fields):
    """After so many beats of yawning. `hands` replaces some of the mixed ones, by seat."""
    held = [cards(dict(hands).get(seat, MIXED[seat])) for seat in range(4)]
    state = replace(
        started(GAME, target=str(target)),
        players=tuple(Player(hand, whim=seat) for seat, hand in enumerate(held)),
        signals=(Gesture.WINK, Gesture.WAVE),
        table=cards(table),
        stock=without(PACK, *cards(table), *(card for hand in held for card in hand)),
        history=((Move(Gesture.YAWN),) * 4,) * beats,
    )
    return replace(state, **fields)


def beat(state, actions=(), order=range(4)):
    """Play a beat in which the other seats pass. A Contra is followed by a pass."""
    for seat in order:
        action = dict(actions).get(seat, PASS)
        for part in (action, PASS) if action.startswith("contra") else (action,):
            step = GAME.play(state, seat, part, seeded())
            state = step.state
    return step
