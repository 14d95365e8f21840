"""The solvers against figures that are known by other means, and choices that the score must change."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.core.sheet import Sheet
from games.dice import blackjack, four_two_one, pokerdice, ship, ten_thousand, yams
from games.opponents.base import Decision
from games.opponents.dice import yams_classic_table, yams_table
from games.opponents.dice.odds import Plan, endings, worth_of
from games.opponents.dice.pokerdice import holding
from games.opponents.dice.ship import voyage
from games.opponents.dice.ten_thousand import for_points
from games.opponents.registry import opponent_of
from tests.games.dice.four_two_one_tables import discharging
from tests.games.dice.helpers import after, dice
from tests.games.dice.yams_sheets import classic
from tests.helpers import started

FIVE_ALIKE_IN_THREE_THROWS = 2_783_176 / 6**10


def hard(game, state, *moves):
    state = after(game, state, *moves)
    seat = game.actors(state)[0]
    return opponent_of(game.id).hard(Decision(state, seat, game.legal(state, seat), Random(0))).action


def test_a_plan_finds_the_known_chance_of_five_alike():
    plan = Plan(5, [worth_of(5, lambda final: len(set(final)) == 1)] * 4)
    assert plan.worth((), 3) == pytest.approx(FIVE_ALIKE_IN_THREE_THROWS)
    odds = endings(5, 3, plan.keep)
    assert sum(odds[(face,) * 5] for face in range(1, 7)) == pytest.approx(FIVE_ALIKE_IN_THREE_THROWS)


def test_perfect_one_column_yams_averages_289():
    assert yams_table.outlook("free", yams_table.ALL_EMPTY, 0) == pytest.approx(289.1, abs=0.2)


def test_the_shipped_table_is_what_the_solver_gives():
    table = yams_table.blank()
    list(yams_table.solve_free(table, boxes=3))
    solved = [empty for empty in range(len(table)) if empty.bit_count() <= 3]
    shipped = yams_table.unpacked(yams_table.FILE.read_bytes())
    assert np.abs(shipped[solved] - table[solved]).max() <= 0.126


def test_perfect_play_on_the_classic_sheet_averages_254_59():
    mean = yams_classic_table.outlook(yams_classic_table.ALL_EMPTY, 0, fifty=False)
    assert mean == pytest.approx(254.59, abs=0.126)


def test_the_shipped_classic_table_is_what_the_solver_gives():
    table = yams_classic_table.start()
    list(yams_classic_table.solve(table, boxes=2))
    solved = [row for row in range(len(table)) if (row & yams_classic_table.ALL_EMPTY).bit_count() <= 2]
    shipped = yams_table.unpacked(yams_classic_table.FILE.read_bytes())
    assert np.abs(shipped[solved] - table[solved]).max() <= 0.126


@pytest.mark.parametrize(("written", "action"), [(50, "keep:1111"), (0, "keep:6")])
def test_classic_yams_chases_a_further_five_alike_only_for_its_100(written, action):
    assert hard(yams.GAME, classic(0, chance=None, yams=written), "roll 11116") == action


def test_the_last_box_of_an_ordered_column_is_worth_its_known_chance():
    assert yams_table.outlook("down", 1 << 13, 0) == pytest.approx(50 * FIVE_ALIKE_IN_THREE_THROWS, rel=1e-5)
    assert yams_table.outlook("up", 1, 0) == pytest.approx(5 * (1 - (5 / 6) ** 3), rel=1e-5)


def test_yams_takes_fewer_points_now_to_earn_the_bonus():
    def sheet(fives):
        written = {"sixes": None, "four": None, "fives": fives, "fours": 16, "threes": 9}
        return ((tuple(written.get(box, 0) for box in yams.BOXES),),) * 2

    moves = "roll 66661", "keep:6666 1", "keep:6666 1"
    state = started(yams.GAME, length="quick")
    assert hard(yams.GAME, replace(state, sheets=sheet(15)), *moves) == "free:sixes"
    assert hard(yams.GAME, replace(state, sheets=sheet(0)), *moves) == "free:four"


def test_play_for_miles_alone_averages_4_316_a_turn():
    assert sum(miles * chance for miles, chance in voyage(1).items()) == pytest.approx(4.316, abs=5e-4)
    assert 1 - voyage(1)[0] == pytest.approx(0.539975, abs=1e-6)


@pytest.mark.parametrize(("rival", "action"), [(12, "keep:6"), (10, "stop")])
def test_the_last_ship_throws_a_good_die_again_only_if_it_must(rival, action):
    state = ship.State(Sheet(3, ((0, 0, rival), (0, 0))))
    assert hard(ship.GAME, state, "roll 11111", "roll 65465") == action


def test_five_sixes_can_only_be_tied():
    assert holding(1)[dice(66666)] == pytest.approx(1 - 0.5 / 6**5)


@pytest.mark.parametrize(("to_beat", "action"), [(66554, "stop"), (22223, "keep:555")])
def test_poker_dice_breaks_up_a_full_house_only_if_it_is_beaten(to_beat, action):
    moves = "stake:1 12346", f"keep: {to_beat}", "stop", "roll 55511"
    assert hard(pokerdice.GAME, started(pokerdice.GAME), *moves) == action


def test_the_leader_stops_on_a_strong_first_throw_to_deny_the_others_theirs():
    assert hard(pokerdice.GAME, started(pokerdice.GAME), "stake:1 66612") == "stop"
    assert hard(four_two_one.GAME, discharging(10, 10), "roll 611") == "stop"


@pytest.mark.parametrize(("to_beat", "action"), [(665, "stop"), (111, "keep:")])
def test_421_gives_up_a_fair_hand_only_if_it_is_beaten(to_beat, action):
    moves = "roll 653", f"keep: {to_beat}", "stop", "roll 555"
    assert hard(four_two_one.GAME, discharging(10, 10), *moves) == action


@pytest.mark.parametrize(("first", "action"), [("roll 555", "stop"), ("roll 666", "add:1")])
def test_black_jack_adds_to_16_only_if_it_is_beaten(first, action):
    assert hard(blackjack.GAME, started(blackjack.GAME), first, "stop", "roll 556") == action


def test_a_solved_turn_of_10000_always_ends_and_600_first_throws_score_nothing():
    solver = for_points(True, False)
    banked, lost = solver.endings()
    assert sum(banked.values()) + sum(lost.values()) == pytest.approx(1)
    assert lost[0] == pytest.approx(600 / 7776)


@pytest.mark.parametrize(("rival", "action"), [(1000, "bank"), (2950, "keep:155")])
def test_10000_risks_more_when_a_rival_is_about_to_win(rival, action):
    state = replace(started(ten_thousand.GAME, length="quick"), scores=(2000, rival))
    assert hard(ten_thousand.GAME, state, "roll 15523") == action
