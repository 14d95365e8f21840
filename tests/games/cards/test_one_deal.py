import pytest

from games.cards import barbu, president, whistiti
from games.core.options import complete
from games.core.types import Refusal
from games.simulation import sample
from tests.tricks import states_of


def test_one_deal_of_barbu_is_a_single_salad():
    first, *_, last = states = list(states_of(barbu.GAME, length="one-deal"))
    assert first.sheet.contract is barbu.Contract.SALAD
    assert len(states) == 52 + 1
    assert sum(barbu.GAME.result(last).scores) == 116


def test_one_deal_of_president_has_no_swap_whatever_number_of_deals_was_chosen():
    match = sample(president.GAME, 4, options={"length": "one-deal", "deals": "7"})
    assert sorted(match.result.scores) == [0, 1, 2, 3]
    assert not any(match.state.gifts)


def test_a_game_without_one_deal_refuses_it():
    with pytest.raises(Refusal, match="bad-option-value"):
        complete(whistiti.GAME.options, {"length": "one-deal"})
