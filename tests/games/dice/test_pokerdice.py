from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from games.core.tokens import Tokens
from games.dice.pokerdice import GAME, kind, rank
from tests.games.dice.helpers import after, dice, every_throw, step
from tests.helpers import refusal_of, started


def holding(*held):
    return replace(started(GAME, len(held)), tokens=Tokens(held))


def ascending(*hands):
    return all(rank(dice(low)) < rank(dice(high)) for low, high in pairwise(hands))


def test_throws_fall_into_kinds_as_the_rules_count():
    assert Counter(map(kind, every_throw(5))) == {
        "nothing": 480,
        "pair": 3600,
        "two-pairs": 1800,
        "three": 1200,
        "run": 240,
        "full-house": 300,
        "four": 150,
        "five": 6,
    }


def test_the_lowest_of_a_kind_beats_the_highest_of_the_kind_below():
    assert ascending(
        65431, 11234, 66543, 11223, 66554, 11123, 66654, 12345, 23456, 11122, 66655, 11112, 66665, 11111
    )


def test_equal_kinds_compare_by_the_faces_that_make_them():
    assert ascending(22654, 33124)
    assert ascending(55446, 66112, 66221)
    assert ascending(22266, 33311, 33322)


def test_then_they_compare_by_the_spare_dice():
    assert ascending(33542, 33612, 33641, 33642)
    assert ascending(65321, 65421)


def test_everyone_starts_with_ten_tokens_or_four():
    assert started(GAME).tokens == Tokens((10, 10))
    assert started(GAME, length="quick").tokens == Tokens((4, 4))


def test_the_leader_names_the_stake_and_everyone_pays_it():
    state = started(GAME, 3)
    assert GAME.legal(state, 0) == ("stake:1", "stake:2")
    assert after(GAME, state, "stake:2 12346").tokens == Tokens((8, 8, 8), 6)


def test_the_stake_cannot_exceed_the_poorest_players_tokens():
    assert refusal_of(GAME, holding(19, 1), 0, "stake:2").details == {"most": 1}
    assert after(GAME, holding(19, 1), "roll 12346").tokens == Tokens((18, 0), 2)


def test_the_others_throw_no_more_often_than_the_leader():
    state = after(GAME, started(GAME, 3), "stake:1 12346", "keep:6 6612", "stop", "roll 12346", "keep: 12346")
    assert GAME.actors(state) == (2,)


def test_a_follower_who_stops_early_does_not_lower_the_limit():
    state = after(GAME, started(GAME, 3), "stake:1 12346", "keep: 12346", "keep: 11234", "roll 12346", "stop")
    assert state.contest.limit == 3


def test_the_best_hand_takes_the_stakes_and_leads_next():
    state = after(GAME, started(GAME, 3), "stake:2 11234", "stop", "roll 22134", "roll 12346")
    assert state.tokens == Tokens((8, 14, 8))
    assert state.contest.waiting == (1, 2, 0)


def test_an_exact_tie_is_settled_by_one_throw_each_until_it_is_broken():
    state = after(GAME, started(GAME, 3), "stake:1 66123", "stop", "roll 12346", "roll 66123")
    assert GAME.actors(state) == (0, 2)
    state = after(GAME, step(GAME, state, "roll", seat=2).state, "roll 12346 12346")
    assert after(GAME, state, "roll 12346", "roll 12356").tokens == Tokens((9, 9, 12))


def test_a_tie_below_the_best_is_left_alone():
    state = after(GAME, started(GAME, 3), "stake:1 66123", "stop", "roll 12346", "roll 12346")
    assert state.tokens == Tokens((12, 9, 9))


def test_when_a_player_has_no_tokens_the_one_with_most_wins():
    state = after(GAME, holding(2, 8, 20), "stake:2 12346")
    assert GAME.result(state) is None
    result = GAME.result(after(GAME, state, "stop", "roll 66666", "roll 12346"))
    assert (result.scores, result.places) == ((0, 12, 18), (3, 2, 1))
