from itertools import islice

import pytest

from games.cards.barbu import GAME, Contract, Line, Scored
from games.core.cards import CARD_BY_CODE
from tests.helpers import cards, refusal_of, started
from tests.tricks import after, holding, new_deals, offered, queueable, states_of, step_after

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def a_suit_each(contract):
    """The first seat holds the spades, and so takes every trick."""
    hands = (" ".join(rank + suit for rank in RANKS) for suit in "SHDC")
    return holding(GAME, *hands, contract=Contract(contract))


def tricks_of(ranks):
    return " ".join(rank + suit for rank in ranks for suit in "SHDC")


@pytest.fixture(scope="module")
def full_match():
    return list(states_of(GAME))


def test_the_dealer_sees_their_hand_picks_a_contract_and_leads():
    state = started(GAME)
    assert len(GAME.view(state, 0).hand) == 13
    assert offered(GAME, state) == "tricks queens hearts king last salad"
    assert refusal_of(GAME, state, 0, "AS").reason == "contract-first"
    state = after(GAME, state, "hearts")
    assert GAME.actors(state) == (0,)
    assert refusal_of(GAME, state, 0, "king").reason == "contract-picked"


def test_hearts_may_be_led_at_once():
    state = holding(GAME, "2H 3C", "3H 4C", "4H 5C", "5H 6C", contract=Contract.HEARTS)
    assert offered(GAME, state) == "2H 3C"


def test_there_are_no_trumps_and_a_player_without_the_suit_is_free():
    state = after(GAME, a_suit_each("tricks"), "2S")
    assert len(GAME.legal(state, 1)) == 13
    assert after(GAME, state, "AH AD AC").deal.won == (1, 0, 0, 0)


@pytest.mark.parametrize(
    ("contract", "trick", "penalty"),
    [
        ("tricks", "QS KH 2D 2C", 2),
        ("queens", "QS QH 2D KC", 12),
        ("queens", "KS KH 2D 2C", 0),
        ("hearts", "QS KH 2D 2C", 2),
        ("king", "KS AH KD KC", 0),
        ("last", "QS KH 2D 2C", 0),
        ("salad", "2S QH 2D 2C", 2 + 6 + 2),
        ("salad", "2S KH 2D QC", 2 + 20 + 2 + 6),
    ],
)
def test_a_trick_costs_what_the_contract_says(contract, trick, penalty):
    state, events = step_after(GAME, a_suit_each(contract), trick)
    assert state.sheet.scores == (penalty, 0, 0, 0)
    assert events[-1].penalty == penalty


@pytest.mark.parametrize(
    ("contract", "tricks", "in_all"),
    [
        ("tricks", 13, 26),
        ("queens", 11, 24),
        ("hearts", 13, 26),
        ("king", 12, 20),
        ("last", 13, 20),
        ("salad", 13, 116),
    ],
)
def test_a_deal_ends_with_the_trick_that_holds_its_last_penalty(contract, tricks, in_all):
    state, events = step_after(GAME, a_suit_each(contract), tricks_of(RANKS[:tricks]))
    assert Scored(Line(Contract(contract), (in_all, 0, 0, 0))) in events
    assert [len(hand) for hand in state.hands] == [13] * 4
    assert state.deal.last_trick.cards == cards(tricks_of([RANKS[tricks - 1]]))


def test_no_hearts_ends_early_once_all_hearts_are_gone():
    state = holding(GAME, "2H 3C", "3H 4C", "4H 5C", "AH 6C", contract=Contract.HEARTS, points=(18, 0, 0, 0))
    assert after(GAME, state, "2H 3H 4H AH").sheet.lines == (Line(Contract.HEARTS, (18, 0, 0, 8)),)


def test_a_contract_is_played_once_a_round():
    state = after(GAME, a_suit_each("king"), tricks_of(["K"]))
    assert offered(GAME, state) == "tricks queens hearts last salad"
    assert refusal_of(GAME, state, 0, "king").reason == "contract-played"


def test_each_player_deals_and_picks_six_times_running(full_match):
    deals = new_deals(full_match)
    assert [state.deal.turn for state in deals] == [0] * 6 + [1] * 6 + [2] * 6 + [3] * 6
    assert [len(GAME.legal(state, state.deal.turn)) for state in deals] == [6, 5, 4, 3, 2, 1] * 4


def test_only_the_last_contract_of_a_round_picks_itself(full_match):
    assert [GAME.forced(state) for state in new_deals(full_match)] == ([False] * 5 + [True]) * 4


def test_a_round_adds_up_to_232_and_a_match_to_928(full_match):
    assert [sum(state.sheet.scores) for state in new_deals(full_match)[::6]] == [0, 232, 464, 696]
    assert sum(GAME.result(full_match[-1]).scores) == 928


def test_fewest_points_wins(full_match):
    result = GAME.result(full_match[-1])
    assert result.scores[result.places.index(1)] == min(result.scores) < max(result.scores)


def test_a_quick_match_is_six_deals_with_the_choice_passing_left():
    states = list(states_of(GAME, length="quick"))
    assert [state.deal.turn for state in new_deals(states)] == [0, 1, 2, 3, 0, 1]
    assert {line.contract for line in states[-1].sheet.lines} == set(Contract)
    assert sum(GAME.result(states[-1]).scores) == 232


def test_nothing_is_queued_before_the_contract_is_known():
    assert queueable(GAME, started(GAME), 1) == ""


def test_a_queued_card_never_outlives_its_deal(full_match):
    queued = 0
    for now, state in enumerate(full_match):
        for seat in range(4):
            if actions := queueable(GAME, state, seat).split():
                queued += 1
                turn = next(
                    later for later in islice(full_match, now, None) if later.deal.turn in (seat, None)
                )
                assert turn.sheet.lines == state.sheet.lines
                assert {CARD_BY_CODE[action] for action in actions} <= set(turn.hands[seat])
    assert queued > len(full_match)
