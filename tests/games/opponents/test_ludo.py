from random import Random

import pytest

from games.board import ludo
from games.board.ludo import GAME, HOME, OFF, State
from games.opponents.base import Decision
from games.opponents.board.ludo import easy, hard, normal, risks, worth


def choice(policy, own, others, face, seed=0):
    state = State((own, others), quick=False, face=face)
    return policy(Decision(state, 0, GAME.legal(state, 0), Random(seed)))


@pytest.mark.parametrize("policy", [easy, normal, hard])
def test_every_level_captures_a_pawn_that_is_nearly_round(policy):
    assert {choice(policy, (40, 20), (51, HOME), 3, seed).action for seed in range(8)} == {"move:20"}


def test_easy_moves_any_pawn_where_normal_runs_with_the_foremost():
    def picks(policy):
        return {choice(policy, (20, 5), (HOME, HOME), 3, seed).action for seed in range(20)}

    assert (picks(easy), picks(normal)) == ({"move:20", "move:5"}, {"move:20"})


def test_hard_does_not_stop_on_the_start_square_of_a_waiting_opponent():
    assert choice(normal, (26, 20), (HOME, HOME), 3).action == "move:26"
    best = choice(hard, (26, 20), (HOME, HOME), 3)
    assert (best.action, best.reason) == ("move:20", "escape")


def test_hard_runs_from_a_pawn_on_its_heels():
    assert choice(hard, (45, 35), (OFF, 2), 5).action == "move:35"


def test_the_risk_is_what_the_rules_let_the_others_capture():
    rng, seen = Random(0), 0
    for _ in range(300):
        squares = rng.sample(range(56), 6)
        pawns = tuple(
            (*sorted(((square - 14 * seat) % 56 + 1 for square in squares[seat::3]), reverse=True), HOME)
            for seat in range(3)
        )
        lost = [0, 0, 0]
        for seat in range(3):
            for move in (m for face in range(1, 7) for m in ludo.moves(pawns, seat, face, quick=False)):
                if move.victim is not None:
                    [hit] = set(pawns[move.victim]) - set(ludo.after(pawns, seat, move)[move.victim])
                    lost[move.victim] += worth(hit) / 6
        assert risks(pawns) == pytest.approx(lost)
        seen += any(lost)
    assert seen > 100
