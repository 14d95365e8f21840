"""Every payment, score and final place says why."""

import pytest

from bot.screens.screen import screen_of
from bot.screens.words import Words
from games.dice import four_two_one
from games.registry import game_of
from tests.games.dice.blackjack_tables import EIGHTEEN, OVER, TWELVE, holding
from tests.games.dice.four_two_one_tables import discharging, one_throw_each, with_pot
from tests.games.dice.helpers import step
from tests.games.dice.yams_sheets import classic
from tests.helpers import started

NAMES = ("Ana", "Bo", "Cy")


def told(game_id, state, *moves):
    """The lines of the last move."""
    game = game_of(game_id)
    state = state or started(game)
    for move in moves:
        state, events = step(game, state, *move.split())
    return [screen_of(game_id).narrate(event, Words("en", game_id, NAMES)) for event in events]


def test_a_throw_that_breaks_a_tie_in_421_has_no_worth_and_the_payment_names_the_hand_that_has():
    assert told("421", None, "roll 321", "roll 321", "roll 653", "roll 652") == [
        "Bo throws **652** to break the tie.",
        "Bo has the worst hand and takes **2** tokens from the pot. The best hand, 321, is worth 2.",
    ]


@pytest.mark.parametrize(
    ("game_id", "state", "moves", "why"),
    [
        ("421", None, ["roll 665", "roll 221"], "221 is always given 2."),
        ("421", with_pot(3, 9, 8), ["roll 665", "roll 421"], "421, is worth 10. The pot had no more."),
        ("421", discharging(3, 17), ["roll 111", "stop", "roll 665"], "111, is worth 7. Ana had no more."),
        (
            "pokerdice",
            None,
            ["stake:1 66612", "stop", "roll 11234"],
            "The best hand was three 6s (6 6 6 2 1).",
        ),
        ("blackjack", holding(5, 5, 5), [*OVER, *EIGHTEEN, *TWELVE], "the pot of 1, and 1 from each other"),
        ("blackjack", holding(1, 5), [*OVER, *EIGHTEEN], "That is the pot; nobody else could pay."),
        ("10000", None, ["roll 11123", "keep:111 52", "bank"], "50 for 5, and 1,000 set aside before."),
        ("nofive", None, ["roll 2356425"], "scores **13**: 9 + 4 + 0."),
        ("yams", None, ["roll 66554", "free:min"], "**0** in Min, with 4 5 5 6 6, which do not fit."),
        ("yams", classic(yams=0, ones=3), ["roll 11111", "free:large"], "five alike counts as that too."),
    ],
)
def test_a_payment_or_a_score_says_why(game_id, state, moves, why):
    assert why in " ".join(told(game_id, state, *moves))


def test_a_payment_that_an_earlier_release_stored_is_told_without_a_reason():
    line = screen_of("421").narrate(four_two_one.Charged(0, 2), Words("en", "421", NAMES))
    assert line == "Ana has the worst hand and takes **2** tokens from the pot."


def test_421_ends_with_the_order_in_which_players_were_safe():
    state = one_throw_each(one_throw_each(discharging(11, 3, 6), 665, 421, 322), 421, 665)
    assert four_two_one.GAME.result(state).places == (3, 1, 2)
    assert [screen_of("421").final(state, seat, Words("en", "421", NAMES)) for seat in range(3)] == [
        "left with all 20 tokens",
        "no tokens, safe first",
        "no tokens, safe second",
    ]
