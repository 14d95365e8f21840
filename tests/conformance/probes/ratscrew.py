from itertools import islice

from msgspec.structs import replace

from games.cards.ratscrew import State
from games.cards.ratscrew_duel import Duel
from games.cards.ratscrew_live import SLAP
from games.cards.ratscrew_pile import Attempt


def stock(state):
    return sorted([*secret_cards(state, None), *state.slapping.layout.pile])


def secret_cards(state, seat):
    layout = state.slapping.layout
    return [*(card for stack in layout.stacks for card in stack), *layout.burned]


def disguise(state, seat, rng):
    """Other face-down cards, and other people's slaps and tests changed too."""
    slapping, hidden = state.slapping, secret_cards(state, seat)
    pack = iter(rng.sample(hidden, len(hidden)))
    stacks = tuple(tuple(islice(pack, len(stack))) for stack in slapping.layout.stacks)
    slapping = replace(slapping, layout=replace(slapping.layout, stacks=stacks, burned=tuple(pack)))
    if not isinstance(slapping, Duel):
        return State(replace(slapping, noted=tuple(slap for slap in slapping.noted if slap.seat == seat)))
    trials = (trial if at == seat else _another(trial, rng) for at, trial in enumerate(slapping.trials))
    return State(replace(slapping, trials=tuple(trials)))


def _another(trial, rng):
    if trial is None or trial.attempt is None:
        return None
    attempt = Attempt(trial.attempt.seat, rng.randrange(9000), rng.choice([None, "wrong"]))
    return replace(trial, wanted=rng.choice(trial.ranks), attempt=attempt)


def belated(scene):
    return {action for action in scene.legal if action.startswith(f"{SLAP}:")}
