"""What the probes of the trick games share."""

from msgspec.structs import replace

from games.core.cards import PACK, by_suit, without
from tests.conformance.probes.shedding import redealt


def stock(state):
    """How many of the deal's cards are missing, doubled or out of place: always none."""
    deal = state.deal
    cards = [*sum(state.hands, ()), *(card for _, card, _ in deal.plays())]
    assert len(cards) == len(set(cards)) == deal.players * deal.size
    return [len(hand) - deal.held_by(seat) for seat, hand in enumerate(state.hands)]


def secret_cards(state, seat):
    seen = [card for _, card, _ in state.deal.plays()]
    return without(PACK, state.deal.turned, *seen, *(() if seat is None else state.hands[seat]))


def disguise(state, seat, rng, pack=PACK):
    turned = (state.deal.turned,)
    held = sum(state.hands, ())
    undealt = [card for card in secret_cards(state, seat) if card in pack and card not in held]
    *hands, _ = redealt([*(without(hand, *turned) for hand in state.hands), undealt], [seat], rng)
    kept = [turned if turned[0] in hand else () for hand in state.hands]
    return replace(state, hands=tuple(by_suit(new + old) for new, old in zip(hands, kept, strict=True)))
