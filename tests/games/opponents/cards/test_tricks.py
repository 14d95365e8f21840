"""The computers of Barbu, Oh Hell and Whistiti, and the search that they share."""

import subprocess
import sys
from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.cards import barbu, ohhell, whistiti
from games.cards.barbu import Contract
from games.core.cards import PACK, Suit, code_of, suit_of
from games.core.tricks import play_card
from games.opponents.base import Level
from games.opponents.cards.tricks.bits import bit, suit_word, word
from games.opponents.cards.tricks.playouts import mean_worths
from games.opponents.cards.tricks.sampler import _scatter, sample_deals, voids
from games.opponents.cards.tricks.search import Plan
from games.opponents.registry import answer, question_for
from tests.helpers import cards, started
from tests.tricks import after, holding, states_of


def choice(game, state, level):
    return answer(question_for(game, state, state.deal.turn, level, "")).action


def cards_in(bits):
    return {each for each in PACK if bits & bit(each)}


def test_a_discard_shows_a_void_and_where_trumping_is_a_duty_two():
    hands = ("5H 2C", "4H 3C", "2S 4C", "AC KD")
    must, may = (
        after(
            whistiti.GAME,
            holding(whistiti.GAME, *hands, turned="7S", options={"trumping": rule}),
            "5H 4H 2S AC",
        )
        for rule in ("must", "may")
    )
    assert voids(must.deal) == [set(), set(), {Suit.HEARTS}, {Suit.HEARTS, Suit.SPADES}]
    assert voids(may.deal) == [set(), set(), {Suit.HEARTS}, {Suit.HEARTS}]


@pytest.mark.parametrize(("game", "players"), [(whistiti.GAME, 4), (ohhell.GAME, 5), (barbu.GAME, 4)])
def test_the_cards_played_so_far_would_have_been_legal_in_every_sampled_deal(game, players):
    pack = ohhell.pack_for(players)
    for state in list(states_of(game, players, length="quick"))[:-1:4]:
        deal, seat = state.deal, state.deal.turn
        for sampled in sample_deals(game.view(state, seat), 5, Random(0), pack).T:
            hands = [cards_in(bits) for bits in sampled]
            assert hands[seat] == set(state.hands[seat])
            assert list(map(len, hands)) == list(map(len, state.hands))
            for player, played, led in reversed(list(deal.plays())):
                suits = {suit_of(held) for held in hands[player]}
                assert suit_of(played) == led or led not in suits
                assert suit_of(played) in (led, deal.trump) or not deal.must_trump or deal.trump not in suits
                hands[player].add(played)
            assert len(set(pack) & set().union(*hands)) == players * deal.size
            assert [deal.turned in hand for hand in hands] == [
                game is whistiti.GAME and other == deal.dealer for other in range(players)
            ]


def test_every_deal_that_fits_the_voids_is_equally_likely():
    unseen, barred = cards("2C 3C 2D 3D 2H 2S"), [{Suit.HEARTS}, {Suit.CLUBS}, {Suit.DIAMONDS, Suit.SPADES}]
    deals = [(order[:2], order[2:4], order[4:]) for order in permutations(unseen)]
    fitting = {
        tuple(map(word, deal))
        for deal in deals
        if all(suit_of(held) not in out for hand, out in zip(deal, barred, strict=True) for held in hand)
    }
    hands, weights = _scatter(unseen, [2, 2, 2], barred, 20_000, np.random.default_rng(0))
    shares = Counter()
    for dealt, weight in zip(hands.T.tolist(), weights / weights.sum(), strict=True):
        shares[tuple(dealt)] += weight
    assert shares == pytest.approx(dict.fromkeys(fitting, 1 / len(fitting)), rel=0.1)


def test_a_high_bid_makes_trumps_likelier_in_that_hand():
    view = ohhell.GAME.view(holding(ohhell.GAME, "2H 3H", "4H 5H", "6H 7H", "8H 9H", turned="7S"), 0)
    hands = sample_deals(view, 500, Random(0), bids=(None, 2, 0, None))
    bold, shy, silent = np.bitwise_count(hands[1:] & suit_word(Suit.SPADES)).mean(axis=1)
    assert bold > silent > shy


@pytest.mark.parametrize("wanted", [(13,) * 4, (0,) * 4, (2, 0, 5, 3)])
def test_playouts_follow_the_real_rules(wanted):
    for seed in range(8):
        state, recorded = next(states_of(whistiti.GAME, seed=seed)), []
        plan = Plan(
            wanted=wanted, worth=lambda endings, keep=recorded.append: keep(endings) or endings.tricks(0)
        )
        mean_worths(state.deal, np.array([[word(hand)] for hand in state.hands]), plan)
        for winner, trick in zip(recorded[0].winners[:, 0], recorded[0].cards[:, 0], strict=True):
            for _ in range(4):
                seat = state.deal.turn
                (played,) = cards_in(trick) & set(state.hands[seat])
                assert code_of(played) in whistiti.GAME.legal(state, seat)
                state = play_card(state, seat, code_of(played)).state
            assert state.deal.turn == winner
        assert state.hands == ((),) * 4


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_the_barbu_is_given_away_at_the_first_chance(level):
    state = holding(barbu.GAME, "5C 2D 3D", "KH AS 4D", "2C 5D 6D", "3C 7D 8D", contract=Contract.KING)
    assert choice(barbu.GAME, after(barbu.GAME, state, "5C"), level) == "KH"


def test_hard_picks_the_salad_with_a_hand_that_can_take_nothing():
    low = cards("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S")
    state = started(barbu.GAME)
    assert choice(barbu.GAME, replace(state, hands=(low, *state.hands[1:])), Level.HARD) == "salad"


@pytest.mark.parametrize(("hand", "bid"), [("AS KS QS", "bid:3"), ("2C 2D 3H", "bid:0")])
def test_hard_bids_what_a_plain_hand_is_worth(hand, bid):
    state = holding(ohhell.GAME, hand, "4C 5C 6C", "4D 5D 6D", "4H 5H 6H", turned="7S")
    assert choice(ohhell.GAME, state, Level.HARD) == bid


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(("bid", "played"), [(0, "2H"), (1, "AH")])
def test_the_last_player_takes_or_ducks_as_the_bid_demands(level, bid, played):
    state = holding(ohhell.GAME, "5H 3C", "6H 4C", "7H 5C", "AH 2H", turned="7S", bids=(1, 1, 1, bid))
    assert choice(ohhell.GAME, after(ohhell.GAME, state, "5H 6H 7H"), level) == played


def test_easy_plays_without_loading_numpy():
    script = (
        "import sys; from games.simulation import Level, sample; from games.cards.barbu import GAME;"
        "sample(GAME, 4, actions=9, level=Level.EASY); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
