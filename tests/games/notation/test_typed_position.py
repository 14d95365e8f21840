import pytest

from games.core.options import complete
from games.core.types import Refusal
from games.registry import game_of

FEN = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
LINKED = FEN.replace(" ", "_")


def stored(id, text):
    return complete(game_of(id).options, {"position": text})["position"]


@pytest.mark.parametrize(
    "text",
    [
        f'[FEN "{FEN}"]',
        f'[SetUp "1"] [FEN “{FEN}”]',
        f"FEN: {FEN}",
        f'`"{FEN}"`',
        FEN.replace("-", "–"),
        f"https://lichess.org/editor/{LINKED}?color=white",
        f"<lichess.org/editor/{FEN.replace(' ', '%20')}>",
        f"https://lichess.org/editor?fen={FEN.replace(' ', '+').replace('/', '%2F')}",
        f"https://lichess.org/analysis/{LINKED}",
        f"https://lichess.org/analysis/standard/{LINKED}#0",
        "https://lichess.org/analysis/pgn/e4_e5_Nf3",
        f"https://www.chess.com/analysis?tab=analysis&fen={FEN.replace(' ', '%20')}",
        "1. e4 e5 2. Nf3",
        "e4, e5, nf3",
        "e2e4 e7e5 g1f3",
        "1.e4 e5 2.Cf3",
        '[Event "Club"]\n\n1. e4 {best by test} e5 2. Nf3 *',
    ],
)
def test_a_chess_position_is_found_in_what_people_paste(text):
    assert stored("chess", text) == FEN


def test_a_romanian_knight_is_not_taken_for_the_c_pawn():
    assert stored("chess", "1. e4 e5 2. Cc3 Nc5") == stored("chess", "1. e4 e5 2. Nc3 Bc5")


@pytest.mark.parametrize(
    "text",
    [
        '[FEN "B:W19:B1."]',
        "fen b:w19:b1",
        "https://lidraughts.org/editor/B:W19:B1",
        "https://lidraughts.org/analysis/standard/B%3AW19%3AB1:H0:F1",
        '[FEN "W:W28:B1,23"] 1. 28x19',
    ],
)
def test_so_is_a_draughts_position(text):
    assert stored("draughts", text) == "B:W19:B1"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("https://lichess.org/q7ZvsdUF", "position-link"),
        ("1. e4 e5 2. Ke3", "notation-illegal"),
        ("1. f3 e5 2. g4 Qh4#", "position-over"),
        ('[FEN "8/8/8/8/8/8/8/8 w"]', "position-kings"),
        ('[FEN "8/8', "position-unreadable"),
        ("the usual one", "position-unreadable"),
        ("Nf3 Nf6 Ng1 Ng8 " * 300, "position-unreadable"),
    ],
    ids=lambda text: text[:30],
)
def test_text_without_a_position_is_refused_with_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        stored("chess", text)
