"""A trick game's hand remembers the cards for somebody who has been away."""

from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words
from games.cards import ohhell, whistiti
from games.core.cards import Suit
from tests.conformance.shown import words_for
from tests.tricks import after, holding, states_of

HANDS = ("AC 2H 3H", "2C 4H 5H", "3S 6H 7H", "9D 8H 9H")


def described(game, state, seat, words):
    return screen_of(game.id).describe(scene_of(game, {}, state, seat), words)


def first_trick(**options):
    game = whistiti.GAME
    return after(game, holding(game, *HANDS, turned="2S", options=options), "AC 2C 3S 9D")


def test_a_hand_names_the_cards_gone_and_the_others_who_have_shown_out():
    words = Words("en", "whistiti", ("Ana", "Bo", "Cy", "Di"))
    assert described(whistiti.GAME, first_trick(), 0, words).endswith(
        "Gone: clubs 2 A; diamonds 9; spades 3. Out of clubs: ⭐🌲. Out of spades: 🌲."
    )


def test_not_trumping_shows_a_lack_of_trumps_only_where_trumping_is_a_duty():
    assert first_trick(trumping="must").deal.shown_out(Suit.SPADES) == [3]
    assert first_trick(trumping="may").deal.shown_out(Suit.SPADES) == []


def test_the_end_of_the_longest_deal_fits_an_alt_text():
    game = ohhell.GAME
    late = [state for state in states_of(game, 6) if len(state.deal.taken) >= 5]
    assert max(len(described(game, state, 0, words_for(game, "ro"))) for state in late) <= 1024
