"""What each order plays. The expected moves come from the orders' own sentences."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.board import ludo
from games.cards import barbu, kems, ohhell, president, whistiti
from games.cards.kems_beat import Gesture, Move
from games.cards.president_state import Played, by_power
from games.core.chance import seed_from
from games.core.options import complete
from games.core.orders import Order
from games.core.playthrough import Playthrough
from games.opponents.base import Level
from games.simulation import self_play
from tests.games.cards.kems_tables import SEVENS, table_of
from tests.helpers import card, cards, started
from tests.tricks import after, holding


def second_plays(order, hand, *, led="9C", turned=None, marked=None, **options):
    """What an order plays from `hand` after the lead. With a trump it is Whistiti, and else Barbu."""
    game, sheet = (whistiti.GAME, {}) if turned else (barbu.GAME, {"contract": barbu.Contract.SALAD})
    state = after(game, holding(game, led, hand, "2D", "3D", turned=turned, options=options, **sheet), led)
    return game.orders.action(game.view(state, 1), Order(order, marked and card(marked)))


@pytest.mark.parametrize(
    ("order", "hand", "played"),
    [
        ("duck", "2C 8C 10C AC KH", "8C"),
        ("duck", "10C AC 2H", "10C"),
        ("duck", "2S KH 5D", "KH"),
        ("win", "2C 8C JC AC", "JC"),
        ("win", "3C 8C AH", "3C"),
        ("win", "4S KH 5D", "4S"),
    ],
)
def test_duck_plays_the_highest_loser_and_win_the_cheapest_winner_or_else_the_lowest(order, hand, played):
    assert second_plays(order, hand) == played


@pytest.mark.parametrize(
    ("order", "trumping", "played"),
    [("duck", "must", "3S"), ("win", "must", "3S"), ("duck", "may", "AH"), ("win", "may", "3S")],
)
def test_an_order_trumps_low_where_it_must_or_wants_to_win(order, trumping, played):
    assert second_plays(order, "3S KS 4H AH", turned="2S", trumping=trumping) == played


def test_the_marked_card_goes_first_but_only_as_a_free_discard():
    assert second_plays("duck", "AS QD 5H", marked="QD") == "QD"
    assert second_plays("win", "AS QD 5H", marked="QD") == "QD"
    assert second_plays("duck", "2C 8C QD", marked="QD") == "8C"
    assert second_plays("duck", "2C 8C QD", marked="2C") == "8C"
    assert second_plays("duck", "3S QD", marked="QD", turned="2S") == "3S"
    assert second_plays("duck", "AS 5H", marked="QD") == "AS"


def test_the_clubs_two_can_be_marked_though_its_number_is_nought():
    assert second_plays("duck", "2C AS", led="9H", marked="2C") == "2C"


def on_the_pile(order, pile, hand):
    state = started(president.GAME)
    table = replace(state.table, pile=(Played(3, cards(pile)),) if pile else ())
    state = replace(state, table=table, hands=(by_power(cards(hand)), *state.hands[1:]))
    return president.GAME.orders.action(president.GAME.view(state, 0), Order(order))


@pytest.mark.parametrize(
    ("pile", "hand", "played"),
    [
        ("7C", "5D 8D 8H 10S KS", "10"),
        ("7C 7S", "8D 8H 8S 9C JD JH", "J,J"),
        ("KC", "AD AH 2S X1", "pass"),
        ("7C", "7D 3S", "pass"),
    ],
)
def test_beating_cheaply_breaks_no_set_and_spends_no_two_or_joker(pile, hand, played):
    assert on_the_pile("beat", pile, hand) == played
    assert on_the_pile("pass", pile, hand) == "pass"


def test_no_order_leads_bids_picks_a_contract_or_throws():
    assert on_the_pile("beat", "", "5D") is on_the_pile("pass", "", "5D") is None
    for game in (barbu.GAME, ohhell.GAME, whistiti.GAME, ludo.GAME):
        state = started(game, 4)
        view = game.view(state, game.actors(state)[0])
        assert {game.orders.action(view, Order(name)) for name in ("duck", "win", "front")} == {None}


def pawn_moved(order, own, other):
    state = ludo.State((own, other), quick=False, face=3)
    return ludo.GAME.orders.action(state, Order(order))


def test_in_ludo_the_favoured_pawn_moves_unless_another_captures():
    assert pawn_moved("front", (40, 20, 10, 0), (0, 0, 0, 0)) == "move:40"
    assert pawn_moved("back", (40, 20, 10, 0), (0, 0, 0, 0)) == "move:10"
    # The other colour starts 28 squares on, so its 51st square is our 23rd.
    assert {pawn_moved(order, (40, 20, 10, 0), (51, 0, 0, 0)) for order in ("front", "back")} == {"move:20"}


@pytest.mark.parametrize(
    "game", [barbu.GAME, ohhell.GAME, whistiti.GAME, president.GAME, ludo.GAME], ids=lambda game: game.id
)
def test_every_order_plays_a_legal_move_or_none_of_them_plays(game):
    match = Playthrough(game, 4, complete(game.options, {"length": "quick"}), seed_from(game.id))
    rng, moved = Random(0), 0
    for _ in islice(self_play(match, [Level.RANDOM] * 4, ""), 400):
        for seat in game.actors(match.state):
            view = game.view(match.state, seat)
            marked = rng.choice([None, *game.orders.markable(view)])
            made = {game.orders.action(view, Order(name, marked)) for name in game.orders.offered(view, seat)}
            assert made == {None} or made <= set(game.legal(match.state, seat))
            moved += bool(made - {None})
    assert moved > 5


def waits(hand, table, **fields):
    return kems.GAME.orders.action(kems.GAME.view(table_of({0: hand}, table, **fields), 0), Order("wait"))


def test_in_kems_the_order_passes_until_the_middle_has_a_rank_held_most():
    assert waits("9C 9D 4C KD", "KC QC JC 4D").startswith("pass:")
    assert waits("9C 9D 4C KD", "KC QC JC 9H") is None
    assert waits("9C 9D KH KD", "KC QC JC 10C") is None
    assert waits(SEVENS, "KC QC JC 10C") is None


def test_in_kems_the_order_never_signals_and_stops_for_the_partners_signal():
    assert all(waits("9C 9D 4C KD", "QC JC 8C 7C", beats=beats) != "pass:wink" for beats in range(30))
    yawn, wink = Move(Gesture.YAWN), Move(Gesture.WINK)
    assert waits("9C 9D 4C KD", "QC JC 8C 7C", history=((yawn,) * 4, (yawn, yawn, wink, yawn))) is None
    assert waits("9C 9D 4C KD", "QC JC 8C 7C", history=((yawn,) * 4, (yawn, wink, yawn, wink)))
