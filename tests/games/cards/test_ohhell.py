import pytest

from games.cards.ohhell import GAME, Line, Scored, points_for
from games.core.cards import PACK
from tests.helpers import cards, refusal_of, started
from tests.tricks import after, holding, new_deals, offered, queueable, states_of, step_after


def two_each(**sheet):
    return holding(GAME, "AH 2C", "KH 3C", "2S 4C", turned="7S", **sheet)


@pytest.mark.parametrize(
    ("players", "count", "biggest", "removed"),
    [(3, 33, 17, "2C"), (4, 25, 13, ""), (5, 19, 10, "2C 2D"), (6, 15, 8, "2C 2D 2H 2S")],
)
def test_hands_grow_to_the_whole_pack_once_and_shrink_back(players, count, biggest, removed):
    deals = new_deals(list(states_of(GAME, players)))
    assert len(deals) == count
    assert [len(state.hands[0]) for state in deals] == [
        biggest - abs(n - biggest) for n in range(1, count + 1)
    ]
    assert set(PACK) - set(sum(deals[biggest - 1].hands, ())) == set(cards(removed))
    assert [state.deal.trump is None for state in deals] == [n == biggest for n in range(1, count + 1)]
    assert not any(state.deal.turned in sum(state.hands, cards(removed)) for state in deals)


def test_a_quick_match_has_hands_of_one_to_five():
    deals = new_deals(list(states_of(GAME, length="quick")))
    assert [len(state.hands[0]) for state in deals] == [1, 2, 3, 4, 5]


def test_the_deal_passes_left_and_the_dealers_left_bids_first():
    deals = new_deals(list(states_of(GAME, 3, length="quick")))
    assert [(state.deal.dealer, state.deal.turn) for state in deals] == [
        (2, 0),
        (0, 1),
        (1, 2),
        (2, 0),
        (0, 1),
    ]


def test_the_first_bidder_also_leads():
    state = after(GAME, two_each(), "bid:1 bid:0 bid:0")
    assert (GAME.actors(state), offered(GAME, state)) == ((0,), "AH 2C")


def test_earlier_bidders_may_bid_anything_up_to_the_hand():
    state = after(GAME, two_each(), "bid:1")
    assert offered(GAME, state) == "bid:0 bid:1 bid:2"
    assert refusal_of(GAME, state, 1, "bid:3").reason == "bid-range"


def test_the_last_bidder_may_not_make_the_bids_add_up():
    state = after(GAME, two_each(), "bid:1 bid:0")
    assert offered(GAME, state) == "bid:0 bid:2"
    refusal = refusal_of(GAME, state, 2, "bid:1")
    assert (refusal.reason, refusal.details) == ("bids-add-up", {"bid": 1, "size": 2})


def test_the_last_bidder_may_not_bid_none_when_the_bids_already_add_up():
    assert offered(GAME, after(GAME, two_each(), "bid:1 bid:1")) == "bid:1 bid:2"


def test_the_last_bidder_is_free_when_too_much_has_been_bid():
    assert offered(GAME, after(GAME, two_each(), "bid:2 bid:1")) == "bid:0 bid:1 bid:2"


def test_bids_and_cards_each_have_their_time():
    assert refusal_of(GAME, two_each(), 0, "AH").reason == "bid-first"
    assert refusal_of(GAME, two_each(bids=(0, 0, 0)), 0, "bid:1").reason == "bids-closed"


def test_a_player_who_cannot_follow_must_trump():
    assert offered(GAME, after(GAME, two_each(bids=(0, 0, 0)), "AH KH")) == "2S"


@pytest.mark.parametrize(
    ("bid", "won", "points"), [(0, 0, 5), (3, 3, 20), (3, 1, -10), (0, 3, -15), (1, 2, -5)]
)
def test_an_exact_bid_scores_and_any_other_loses(bid, won, points):
    assert points_for(bid, won) == points


def test_a_deal_is_scored_and_its_last_trick_stays_in_view_until_the_next_is_taken():
    state, events = step_after(GAME, two_each(bids=(1, 0, 2)), "AH KH 2S 4C 2C 3C")
    assert Scored(Line(bids=(1, 0, 2), won=(0, 0, 2))) in events
    assert state.sheet.scores == (-5, 5, 15)
    assert state.sheet.bids == (None, None, None)
    assert GAME.view(state, None).deal.last_trick.cards == cards("4C 2C 3C")


@pytest.mark.parametrize(
    ("bids", "forced"),
    [("bid:0", None), ("bid:0 bid:0", (2, "bid:0")), ("bid:1 bid:0", (2, "bid:1")), ("bid:1 bid:1", None)],
)
def test_with_one_card_a_last_bid_without_a_choice_makes_itself(bids, forced):
    assert GAME.forced_action(after(GAME, started(GAME, 3), bids)) == forced


def test_a_card_can_be_queued_only_after_bidding():
    state = after(GAME, two_each(), "bid:1")
    assert (queueable(GAME, state, 0), queueable(GAME, state, 2)) == ("AH 2C", "")


def test_most_points_wins():
    *_, end = states_of(GAME, length="quick")
    result = GAME.result(end)
    assert result.scores[result.places.index(1)] == max(result.scores) > min(result.scores)
