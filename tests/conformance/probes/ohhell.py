from msgspec.structs import replace

from games.cards.ohhell import GAME, pack_for
from games.simulation import sample
from tests.conformance.probes import tricks
from tests.conformance.probes.tricks import secret_cards, stock

__all__ = ["MOST_PICKS", "disguise", "hard_cases", "secret_cards", "stock"]

MOST_PICKS = 1


def disguise(state, seat, rng):
    return tricks.disguise(state, seat, rng, pack_for(state.deal.players))


def hard_cases():
    """Three players with 17 cards each: the first bid, and the first lead."""
    actions = sum(3 * (size + 1) for size in range(1, 17))
    state = sample(GAME, 3, actions=actions).state
    assert state.deal.size == 17
    yield 3, {}, state
    yield 3, {}, replace(state, sheet=replace(state.sheet, bids=(5, 5, 5)))
