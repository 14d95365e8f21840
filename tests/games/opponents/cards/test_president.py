from random import Random

from games.cards.president import GAME
from games.cards.president_state import power
from games.opponents.base import Level
from games.opponents.cards.president_playouts import Sampler
from games.opponents.registry import answer, question_for
from tests.games.cards.president_tables import after, position, second_deal


def choice(state, level):
    return answer(question_for(GAME, state, GAME.actors(state)[0], level, ""))


def test_easy_breaks_up_a_pair_that_normal_keeps():
    state = after(position("4C 3S", "6C 6D 9C", "3D", "3H"), "4")
    assert (choice(state, Level.EASY).action, choice(state, Level.NORMAL).action) == ("6", "9")


def test_hard_keeps_the_lead_until_its_last_card():
    best = choice(position("3S X1 X2", "4C", "5D", "6H"), Level.HARD)
    assert best.action in ("X", "X,X")
    assert best.reason == "unbeatable"


def test_sampled_deals_mind_what_the_swap_has_shown():
    view = GAME.view(second_deal(), 0)
    sample = Sampler(view, Random(0))
    for hands in (sample() for _ in range(50)):
        assert tuple(sum(hand.values()) for hand in hands) == view.counts
        assert all(power(card) in hands[1] for card in view.gave)
        assert max(hands[1]) <= min(map(power, view.got))
