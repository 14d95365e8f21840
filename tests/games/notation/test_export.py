import datetime
import io

import chess.pgn
import pytest

from games.notation.export import export
from games.notation.registry import notation_of
from games.notation.scanner import games_in
from games.registry import game_of
from games.simulation import sample
from tests.conformance.probes.draughts import TWIN_CAPTURES

NAMES = ('Ana "the\\rook"]\n[Result', "Ștefan")
DATE = datetime.date(2026, 3, 1)
STARTS = [
    ("chess", ""),
    ("chess", "r3k3/1P6/8/8/8/8/6p1/4K2R b Kq - 3 40"),
    ("draughts", ""),
    ("draughts", TWIN_CAPTURES),
    ("draughts", "B:W31-40,K50:B11-20"),
]


def exported(id, fen="", places=None, actions=None):
    match = sample(game_of(id), 2, options={"position": fen}, actions=actions)
    return match, *export(match, NAMES, DATE, places)


@pytest.mark.parametrize(("id", "fen"), STARTS)
def test_what_we_write_we_read_back(id, fen):
    match, extension, text = exported(id, fen, (1, 2))
    [game] = games_in(text)
    assert extension == {"chess": "pgn", "draughts": "pdn"}[id]
    assert notation_of([game], "").replay(game) == (id, len(match.log), match.game.position(match.state))
    assert (game.tags["date"], game.tags["black"]) == ("2026.03.01", "Ștefan")


@pytest.mark.parametrize("fen", [fen for id, fen in STARTS if id == "chess"])
def test_python_chess_reads_our_pgn(fen):
    match, _, text = exported("chess", fen)
    game = chess.pgn.read_game(io.StringIO(text))
    assert game.errors == []
    assert game.end().board().fen() == match.state.fen
    assert game.headers["White"] == "Ana 'the/rook'] [Result"


@pytest.mark.parametrize("fen", [fen for id, fen in STARTS if id == "draughts"])
def test_py_draughts_reads_our_pdn(fen):
    from draughts import StandardBoard

    match, _, text = exported("draughts", fen, (1, 1))
    expected = StandardBoard.from_fen(match.game.position(match.state))
    assert list(StandardBoard.from_pdn(text).position) == list(expected.position)


@pytest.mark.parametrize(
    ("places", "in_pgn", "in_pdn"),
    [((1, 2), "1-0", "2-0"), ((2, 1), "0-1", "0-2"), ((1, 1), "1/2-1/2", "1-1"), (None, "*", "*")],
)
def test_the_result_is_the_real_outcome_whatever_the_position(places, in_pgn, in_pdn):
    for id, result, ending in (("chess", in_pgn, in_pgn), ("draughts", in_pdn, "*")):
        text = exported(id, places=places, actions=3)[2]
        assert f'[Result "{result}"]' in text
        assert text.split()[-1] == ending


def test_morris_has_no_standard_notation():
    assert export(sample(game_of("morris"), 2, actions=2), NAMES, DATE, None) is None


def test_python_chess_reads_our_chess960():
    match = sample(game_of("chess"), 2, options={"variant": "960"}, actions=60)
    text = export(match, NAMES, DATE, None)[1]
    game = chess.pgn.read_game(io.StringIO(text))
    assert (game.errors, game.headers["Variant"]) == ([], "Chess960")
    assert game.end().board().fen() == match.state.fen
    [written] = games_in(text)
    assert notation_of([written], "").replay(written).position == match.state.fen


@pytest.mark.parametrize(("places", "result"), [((2, 1), "1-0"), ((1, 2), "0-1"), ((1, 1), "1/2-1/2")])
def test_english_checkers_is_written_with_black_first(places, result):
    match = sample(game_of("draughts"), 2, options={"variant": "english"})
    text = export(match, NAMES, DATE, places)[1]
    [written] = games_in(text)
    assert (written.tags["gametype"], written.tags["result"]) == ("21", result)
    assert f"\n1. {match.log[0].action} {match.log[1].action} 2. " in text
    assert notation_of([written], "").replay(written).position == match.game.position(match.state)
