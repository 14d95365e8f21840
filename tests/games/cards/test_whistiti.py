import pytest

from games.cards.whistiti import GAME, Dealt, Scored
from games.core.cards import PACK, suit_of
from games.core.chance import shuffled
from games.core.types import Result
from tests.helpers import cards, seeded, started
from tests.tricks import after, holding, offered, states_of, step_after


def test_the_dealers_last_card_sets_the_trump_and_stays_in_their_hand():
    state, last = started(GAME), shuffled(seeded(), PACK)[-1]
    assert [len(hand) for hand in state.hands] == [13] * 4
    assert last in state.hands[state.deal.dealer]
    assert GAME.view(state, None).deal.turned == last
    assert state.deal.trump == suit_of(last)


def test_the_player_to_the_dealers_left_leads():
    state = started(GAME)
    assert (state.deal.dealer, GAME.actors(state)) == (3, (0,))


@pytest.mark.parametrize(("trumping", "allowed"), [("must", "2S"), ("may", "2S AD")])
def test_a_table_may_make_trumping_free(trumping, allowed):
    state = holding(GAME, "5H 2C", "2S AD", "3C 4C", "5C 6C", turned="7S", options={"trumping": trumping})
    assert offered(GAME, after(GAME, state, "5H")) == allowed


def test_after_the_last_trick_the_deal_passes_left_and_the_points_carry_on():
    state = holding(GAME, "5H", "KH", "2D", "AC", turned="7S", options={"trumping": "may"})
    state, events = step_after(GAME, state, "5H KH 2D AC")
    assert list(events[-2:]) == [Scored((0, 1, 0, 0)), Dealt(0, state.deal.turned)]
    assert state.sheet.lines == ((0, 1, 0, 0),)
    assert GAME.actors(state) == (1,)
    assert state.deal.last_trick.cards == cards("5H KH 2D AC")
    assert not state.deal.must_trump


def test_the_match_ends_at_the_trick_that_reaches_twenty():
    state = holding(GAME, "5H 2C", "KH 3C", "2H 4C", "3H 5C", lines=((19, 19, 7, 7),))
    assert GAME.result(after(GAME, state, "5H KH 2H")) is None
    assert GAME.result(after(GAME, state, "5H KH 2H 3H")) == Result((19, 20, 7, 7), (2, 1, 3, 3))


@pytest.mark.parametrize(("length", "target"), [("full", 20), ("quick", 7)])
def test_the_one_winner_is_exactly_on_the_target(length, target):
    for seed in range(5):
        *_, end = states_of(GAME, seed=seed, length=length)
        *_, second, first = sorted(GAME.result(end).scores)
        assert second < first == target
