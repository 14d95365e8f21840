from msgspec.structs import replace

from games.cards.eights import GAME
from games.core.cards import JOKERS, PACK, by_suit, rank_of, suit_of, without
from tests.conformance.probes.shedding import redealt
from tests.helpers import card, started


def stock(state):
    return sorted(sum(state.hands, state.stock + state.table.pile))


def secret_cards(state, seat):
    hands = () if state.table.over else state.hands
    return sum((hand for other, hand in enumerate(hands) if other != seat), state.stock)


def disguise(state, seat, rng):
    seen = range(len(state.hands)) if state.table.over else [seat]
    *hands, stock = redealt([*state.hands, state.stock], seen, rng)
    return replace(state, hands=tuple(map(by_suit, hands)), stock=stock)


def forty_cards(upcard, **table):
    """The first seat holds every card that fits, and more."""
    state = started(GAME, 3, length="quick")
    pack = sorted(
        without(PACK + JOKERS, upcard),
        key=lambda held: rank_of(held) not in (8, 15, rank_of(upcard)) and suit_of(held) != suit_of(upcard),
    )
    return replace(
        state,
        table=replace(state.table, pile=(upcard,), suit=suit_of(upcard), **table),
        hands=(by_suit(pack[:40]), by_suit(pack[40:41]), by_suit(pack[41:45])),
        stock=tuple(pack[45:]),
    )


def hard_cases():
    for state in (
        forty_cards(card("5H"), silent=1),
        forty_cards(card("8H"), silent=1),
        forty_cards(card("5H"), caught=1, givers=(0, 2)),
        forty_cards(card("2H"), rules=("stack",), stacked=10),
    ):
        yield 3, {"length": "quick"}, state
