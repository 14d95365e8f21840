import pytest
from msgspec.structs import replace
from PIL import ImageColor

from games.board import chess, draughts
from games.registry import game_of
from games.simulation import sample
from rendering import theme
from rendering.board import chess as chess_picture
from rendering.canvas import Brief
from rendering.registry import painter_of
from tests.games.board.duels import played


def picture(id, state, draft=""):
    return painter_of(id)(state, Brief({}, draft)).image.convert("RGB")


def shows(image, colour, column, row, inset=(3, 3)):
    """Whether a chess square, counted from the top left, has a colour."""
    x, y = chess_picture.LEFT + column * chess_picture.CELL, chess_picture.TOP + row * chess_picture.CELL
    seen = image.getpixel((x + inset[0], y + inset[1]))
    return all(abs(one - other) < 8 for one, other in zip(seen, ImageColor.getrgb(colour), strict=True))


def test_the_chess_board_faces_the_mover_and_marks_the_last_move():
    state = played(chess.GAME, chess.state_from(""), "e2e4")
    assert shows(picture("chess", state), theme.HIGHLIGHT, column=3, row=3)
    assert shows(picture("chess", played(chess.GAME, state, "a7a6")), theme.HIGHLIGHT, column=0, row=2)


def test_a_king_in_check_is_marked():
    image = picture("chess", chess.state_from("r6k/8/8/8/8/8/8/K7 w - - 0 1"))
    assert shows(image, theme.RED, column=0, row=7, inset=(20, 14))


def test_taken_pieces_are_shown():
    for id, state, taken in (
        ("chess", chess.state_from(""), "q"),
        ("draughts", draughts.state_from(""), (1, 0)),
    ):
        assert picture(id, state) != picture(id, replace(state, taken=taken))


@pytest.mark.parametrize(
    ("id", "mover", "waiter"), [("chess", "g1", "g8"), ("draughts", "32", "17"), ("morris", "a1", "g7")]
)
def test_a_draft_is_marked_and_a_senseless_one_is_not(id, mover, waiter):
    state = sample(game_of(id), 2, actions=0).state
    plain = picture(id, state)
    assert picture(id, state, mover) != plain != picture(id, state, waiter)
    assert picture(id, state, "nonsense") == plain
