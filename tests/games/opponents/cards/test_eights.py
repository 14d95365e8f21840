from random import Random

import pytest

from games.cards.eights import GAME
from games.core.cards import PACK, Suit, rank_of, suit_of
from games.opponents.base import Level
from games.opponents.cards.eights_playouts import Sampler, word
from games.opponents.registry import answer, question_for
from tests.games.cards.eights_tables import after, position


def choices(state, seat, level, count=1):
    answers = [answer(question_for(GAME, state, seat, level, str(salt))) for salt in range(count)]
    return [choice and choice.action for choice in answers]


def test_easy_usually_misses_a_catch_and_hard_never_does():
    state = after(position("5H", "9H KS", "3S 4S", "6S"), "9H")
    assert 0 < choices(state, 2, Level.EASY, 100).count("catch") < 35
    assert set(choices(state, 2, Level.HARD, 20)) == {"catch"}


def test_easy_sometimes_forgets_its_call_and_hard_never_does():
    state = position("5H", "9H KS", "3S 4S")
    assert 0 < choices(state, 0, Level.EASY, 100).count("9H") < 40
    assert set(choices(state, 0, Level.HARD, 20)) == {"9H+card"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_a_computer_names_the_suit_that_it_holds(level):
    assert choices(position("5H", "8C KS QS", "3S 4S 6S 9S"), 0, level) == ["8C:S"]


def test_hard_sees_a_way_out_that_gives_nobody_a_turn():
    assert choices(position("5H", "7H JH 9H", "3S"), 0, Level.HARD)[0] in ("7H", "JH")


def test_sampled_hands_lack_what_their_holder_could_not_play():
    state = after(position("5H", "KS QS 4C", "9H 3S"), "draw", "pass")
    playable = word(card for card in PACK if suit_of(card) is Suit.HEARTS or rank_of(card) == 8)
    sample = Sampler(GAME.view(state, 1), Random(0))
    for hands, _ in (sample() for _ in range(50)):
        assert hands[0].bit_count() == 4
        assert not hands[0] & playable
        assert hands[1] == word(state.hands[1])
