from msgspec.structs import replace

from games.cards.president import GAME
from games.cards.president_state import by_power
from games.core.cards import JOKERS, PACK, without
from tests.conformance.probes.shedding import redealt
from tests.helpers import cards, started


def stock(state):
    return sorted(sum(state.hands, state.table.gone))


def secret_cards(state, seat):
    given = () if seat is None else state.gifts[seat]
    return without([card for other, hand in enumerate(state.hands) if other != seat for card in hand], *given)


def disguise(state, seat, rng):
    table = state.table
    hands = tuple(map(by_power, redealt(state.hands, [seat], rng)))
    swapped = seat is not None and any(state.gifts) and not table.over
    seen = [seat, table.partner(seat)] if swapped else [seat]
    gifts = tuple(
        gift if other in seen else tuple(rng.sample(PACK, len(gift)))
        for other, gift in enumerate(state.gifts)
    )
    return replace(state, hands=hands, gifts=gifts)


def hard_cases():
    """A leader with one card of every rank has the most ranks to choose from."""
    state, hand = started(GAME), cards("3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 2C X1")
    rest = without(PACK + JOKERS, *hand)
    hands = (hand, by_power(rest[:14]), by_power(rest[14:27]), by_power(rest[27:]))
    yield 4, {}, replace(state, hands=hands)
