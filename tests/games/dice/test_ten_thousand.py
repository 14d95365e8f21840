import pytest
from msgspec.structs import replace

from games.dice.ten_thousand import GAME, Aside, Busted, takings
from tests.games.dice.helpers import after, dice, every_throw, step
from tests.helpers import refusal_of, started


def score(throw):
    return max((taking.points for taking in takings(Aside(), throw)), default=0)


def opened(scores=(1000, 1000), **options):
    return replace(started(GAME, **options), scores=scores)


def test_first_throws_score_as_the_rules_count():
    scores = [score(throw) for throw in every_throw(5)]
    assert scores.count(0) == 600
    assert sum(points >= 750 for points in scores) == 626
    assert sum(scores) == 2_091_750


@pytest.mark.parametrize(
    ("faces", "points"),
    {
        12346: 100,
        22356: 50,
        22234: 200,
        11123: 1000,
        44442: 800,
        44444: 1600,
        11111: 4000,
        12345: 1500,
        23456: 1500,
        33315: 450,
        22334: 0,
    }.items(),
)
def test_a_throw_scores(faces, points):
    assert score(dice(faces)) == points


def test_a_fourth_die_joins_three_alike_set_aside_earlier():
    state = after(GAME, opened(), "roll 66643")
    assert state.at_stake == 600
    assert after(GAME, state, "keep:666 61").at_stake == 1300


def test_a_fifth_die_doubles_again_a_throw_later():
    assert after(GAME, opened(), "roll 55523", "keep:555 52", "keep:5 5").at_stake == 2000


def test_three_alike_and_runs_must_fall_in_one_throw():
    assert after(GAME, opened(), "roll 11234", "keep:11 123").at_stake == 300
    assert after(GAME, opened(), "roll 12236", "keep:1 2345").at_stake == 150


def test_a_single_set_aside_does_not_join_a_later_three_alike():
    assert after(GAME, opened(), "roll 12236", "keep:1 1113").at_stake == 1100


def test_when_all_five_have_scored_all_are_thrown_and_nothing_is_left_to_join():
    state = after(GAME, opened(), "roll 66615", "keep:15666 62341")
    assert (state.at_stake, state.aside) == (850, Aside())


def test_a_throw_that_scores_nothing_loses_the_turns_points():
    state, events = step(GAME, after(GAME, opened(), "roll 66643"), "keep:666", "23")
    assert (state.scores, state.seat, state.at_stake) == ((1000, 1000), 1, 0)
    assert events == [Busted(0, (2, 3), 600)]


def test_a_first_bank_is_at_least_750():
    state = after(GAME, started(GAME), "roll 66612")
    assert GAME.legal(state, 0) == ("roll",)
    assert refusal_of(GAME, state, 0, "bank").reason == "first-bank"
    assert after(GAME, state, "roll 5", "bank").scores == (750, 0)


def test_a_later_bank_may_be_any_size():
    assert after(GAME, opened(), "roll 22356", "bank").scores == (1050, 1000)


def test_every_scoring_die_is_set_aside_by_default():
    state = after(GAME, opened(), "roll 15236")
    assert GAME.legal(state, 0) == ["bank", "keep:15"]
    assert refusal_of(GAME, state, 0, "keep:1").reason == "all-scoring"


def test_a_table_may_choose_among_the_dice_that_score():
    state = after(GAME, opened(keep="choose"), "roll 22215")
    assert set(GAME.legal(state, 0)) == {"bank"} | {
        f"keep:{kept}" for kept in (1, 5, 15, 222, 1222, 2225, 12225)
    }
    assert refusal_of(GAME, state, 0, "keep:22").reason == "only-scoring"
    assert after(GAME, state, "keep:1 2256").at_stake == 150


@pytest.mark.parametrize(("length", "target"), [("full", 10_000), ("quick", 3_000)])
def test_the_first_to_bank_the_target_wins_at_once(length, target):
    state = after(GAME, opened((target - 100, target - 50), length=length), "roll 12236")
    assert GAME.result(state) is None
    assert GAME.result(after(GAME, state, "bank")).places == (1, 2)
