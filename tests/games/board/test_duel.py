import msgspec
import pytest

from games.registry import game_of, part_of
from games.simulation import sample
from tests.games.board.duels import WOLDOUBY, offered, played
from tests.helpers import started

DUELS = ("chess", "draughts", "morris")
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PUBLISHED = [
    ("chess", "", (20, 400, 8902, 197281)),
    ("chess", KIWIPETE, (48, 2039, 97862)),
    ("draughts", "", (9, 81, 658, 4265, 27117, 167140)),
    ("draughts", WOLDOUBY, (6, 12, 30, 73, 215)),
    ("morris", "", (24, 552, 12144, 255024, 5140800)),
]


@pytest.mark.parametrize(("id", "fen", "counts"), PUBLISHED)
def test_perft_gives_the_published_figures(id, fen, counts):
    movement = part_of(id, "games", "MOVEMENT")
    assert [movement.perft(movement.setup(fen), depth) for depth in range(len(counts) + 1)] == [1, *counts]


@pytest.mark.parametrize(("id", "fen", "counts"), PUBLISHED)
def test_players_are_offered_the_moves_that_perft_counts(id, fen, counts):
    game = game_of(id)
    states = [started(game, **({"position": fen} if fen else {}))]
    states = [played(game, state, action) for state in states for action in offered(game, state)]
    assert sum(len(offered(game, state)) for state in states) == counts[1]


@pytest.mark.parametrize("id", DUELS)
def test_whatever_turns_out_legal_could_have_been_queued(id):
    game = game_of(id)
    state = started(game)
    for seat, action in sample(game, 2, actions=40).log:
        queueable = game.premoves(state, 1 - seat)
        assert not game.premoves(state, seat)
        state = played(game, state, action)
        assert offered(game, state) <= set(queueable)


@pytest.mark.parametrize("id", DUELS)
def test_nothing_can_be_queued_after_the_end(id):
    match = sample(game_of(id), 2)
    assert not any(match.game.premoves(match.state, seat) for seat in (0, 1))


@pytest.mark.parametrize("id", DUELS)
def test_a_long_match_leaves_a_small_state(id):
    assert len(msgspec.json.encode(sample(game_of(id), 2).state)) < 2500
