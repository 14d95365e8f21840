from dataclasses import replace

import pytest

from bot.screens.controls import Draft
from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.words import LANGUAGES, Words
from games.board import chess, draughts, morris
from games.board.duel import Ended
from games.core.types import Ambiguous, Refusal
from games.registry import game_of
from games.simulation import sample
from tests.conformance.probes.chess import MOST_MOVES
from tests.conformance.probes.draughts import TWIN_CAPTURES
from tests.conformance.probes.morris import position
from tests.games.board.duels import played
from tests.helpers import Scripted, picks_of

CASTLES = "r3k3/6P1/8/8/8/2n5/1P1B4/RN2K2R w KQ - 0 1"
KNIGHTS = "7k/8/8/3p4/4P3/5N2/8/KN6 w - - 0 1"
MILL = morris.State(position("a1 d1 g4 c5", "a7 c3 e5 b6"))


def words_of(id, language="en"):
    return Words(language, id, ("Ana", "Bo"))


def table(id, state):
    return Scene(state, None, game_of(id).legal(state, state.turn))


def queueing(id, state):
    return Scene(state, 1 - state.turn, game_of(id).premoves(state, 1 - state.turn))


def typed(id, scene, text, language="en"):
    """The action, or the words of its refusal."""
    words = words_of(id, language)
    try:
        action = screen_of(id).understand(scene, text, words)
        if action not in scene.legal:
            game_of(id).play(scene.view, scene.view.turn, action, Scripted())
    except Refusal as refusal:
        return words.refusal(refusal)
    return action


def picks(id, scene, draft=""):
    controls = screen_of(id).offer(replace(scene, draft=draft), words_of(id))
    return [pick for control in controls for pick in picks_of(control)]


@pytest.mark.parametrize(
    ("fen", "texts", "expected"),
    [
        ("", "Nf3|nf3|NF3|g1f3|g1-f3|G1 F3|Ng1-f3|♘f3|Nf3!?", "g1f3"),
        ("", "b4|B4|b2-b4|B2b4|Pb4", "b2b4"),
        (CASTLES, "0-0|O-O|o-o|oo|e1g1|e1-g1", "e1g1"),
        (CASTLES, "g8=Q|g8q|g8Q+|g7-g8=q|g8(Q)", "g7g8q"),
        ("", "1. e4|1.e4|1 e4|1) e4|...e4|e2 to e4|Pawn to E4.|move my pawn from e2 to e4|e2->e4", "e2e4"),
        ("", "е4|Е2–Е4|ｅ４|e\u200b4|`e4`|“e4”|pionul de la e2 la e4|e2, e4", "e2e4"),
        ("", "knight f3|Knight to f3|horse g1 f3|cal f3|calul la f3|Νf3|1. Nf3", "g1f3"),
        (CASTLES, "e1h1|Ke1-h1|Kg1|castle|castle kingside|Castles on the king’s side|short castle", "e1g1"),
        (CASTLES, "rocada mică|ROCADA MICA|rocadă scurtă|rocada pe flancul regelui|О-О|5. 0-0", "e1g1"),
        ("7k/8/8/8/8/8/8/R3K3 w Q", "e1a1|castle long|queen-side castling|rocada mare|0–0–0", "e1c1"),
        (CASTLES, "castle to h5|rook h5|turnul pe h5|tura h5", "h1h5"),
        (CASTLES, "g8=queen|g8queen|g7 to g8, promote to a queen|g8 damă|g8=regina|g8=Q check", "g7g8q"),
        (CASTLES, "g8=knight|pawn g8 becomes a knight|g8 cal", "g7g8n"),
        (CASTLES, "bishop takes c3|bishop takes knight|nebunul ia calul de pe c3|Вхс3", "d2c3"),
        (CASTLES, "pawn takes knight|b takes c3", "b2c3"),
        (CASTLES, "bishop takes queen|bishop takes queen on c3", "You cannot take a queen that way."),
        (CASTLES, "Kh1", "You have no king that can go to h1."),
        (CASTLES, "g8=B|g8b", "g7g8b"),
        (CASTLES, "Bxc3|Bc3|bdc3", "d2c3"),
        (CASTLES, "bxc3|b2xc3", "b2c3"),
        (CASTLES, "bc3", "That could mean more than one move: bxc3, Bxc3"),
        (CASTLES, "g8", "That could mean more than one move: g8=B, g8=N, g8=Q+, g8=R+"),
        (KNIGHTS, "Nd2|nd2", "That could mean more than one move: Nbd2, Nfd2"),
        (KNIGHTS, "d5", "That move is not possible. Did you mean: exd5"),
        ("", "Qh5", "You have no queen that can go to h5."),
        ("", "e2-e5", "The pawn on e2 cannot go to e5."),
        ("", "e4=Q", "Only a pawn that reaches the far rank is promoted."),
        ("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "That would put your king in check."),
    ],
)
def test_chess_is_read_as_people_type_it(fen, texts, expected):
    scene = table("chess", chess.state_from(fen))
    assert {typed("chess", scene, text) for text in texts.split("|")} == {expected}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cxc3", "b1c3"),
        ("ca3", "b1a3"),
        ("Nxc3", "d2c3"),
        ("Rf1", "e1f1"),
        ("tf1", "h1f1"),
        ("g8=D", "g7g8q"),
        ("g8n", "g7g8b"),
        ("g8q", "g7g8q"),
    ],
)
def test_romanian_players_use_their_own_letters(text, expected):
    assert typed("chess", table("chess", chess.state_from(CASTLES)), text, "ro") == expected


@pytest.mark.parametrize(
    ("fen", "texts", "expected"),
    [
        ("", "32-28|32 28|32 - 28|3228|32–28", "32-28"),
        ("W:W28,50:B23,14", "28x10|28x19x10|28 19 10|28-10|28X10|28:10", "28x10"),
        (
            "W:W28,50:B23,14",
            "50-45|28x19",
            "You must capture, and take the most that you can, 2 pieces: 28x10",
        ),
        ("W:W28,50:B23,14", "28x17x10", "The move from 28 to 10 does not go that way."),
        ("W:W28,50:B23", "50 44", "You must capture: 28x19"),
        ("W:W38:B22,23,32,33", "38x27x18x29x38|38x29x18x27x38", "38x38"),
        (TWIN_CAPTURES, "47x38x24x13x36|47x33x24x13x36|47x24x36", "47x38x24x13x36"),
        (TWIN_CAPTURES, "47x36", "That could mean more than one move: 47x38x20x9x36, 47x38x24x13x36"),
        ("", "1. 32-28|32 to 28|de la 32 la 28|32.28|３２−２８|move piece 32 to 28.|32->28", "32-28"),
        ("W:W28,50:B23", "28 takes 19|28 takes 23|28 ia 23|28 sare peste 23|28х19|7... 28x19!", "28x19"),
        ("", "99-0", "The squares are numbered 1 to 50."),
    ],
)
def test_draughts_is_read_as_people_type_it(fen, texts, expected):
    scene = table("draughts", draughts.state_from(fen))
    assert {typed("draughts", scene, text) for text in texts.split("|")} == {expected}


@pytest.mark.parametrize(
    ("state", "texts", "expected"),
    [
        (MILL, "a1 a4|A1-A4|a1a4|a4", "a1-a4"),
        (MILL, "g4 g1 c3|g4-g1xc3|g4 g1 x c3|g1xc3", "g4-g1xc3"),
        (MILL, "12. a1-a4|a1 to a4|mută piesa de la a1 la a4|а1 а4|A 1, A 4", "a1-a4"),
        (MILL, "g4 to g1 takes c3|g4 g1, mill, remove c3|de la g4 la g1 și ia c3", "g4-g1xc3"),
        (morris.State(position("a1", "c3", unplaced=16)), "place a man on d2|pun pe d2|2. d2", "d2"),
        (MILL, "g4 g1", "That could mean more than one move: g4-g1 ×a7, g4-g1 ×b6, g4-g1 ×c3, g4-g1 ×e5"),
        (MILL, "a1 b2", "A man slides along a line to the next point, and b2 is not next to a1."),
        (morris.State(position("a1 d1", "c3 e5", unplaced=14)), "g1 c3|G1xC3", "g1xc3"),
    ],
)
def test_morris_is_read_as_people_type_it(state, texts, expected):
    assert {typed("morris", table("morris", state), text) for text in texts.split("|")} == {expected}


def test_a_queued_move_is_read_for_the_side_that_waits():
    scene = queueing("chess", played(chess.GAME, chess.state_from(""), "e2e4 d7d5"))
    assert [typed("chess", scene, text) for text in ("Qxd5", "nf6")] == ["d8d5", "g8f6"]
    assert typed("chess", scene, "Ra3") == "You could not play that after any move of your opponent’s."
    assert typed("chess", queueing("chess", chess.state_from("r3k3/8/8/8/8/8/8/4K3 w q")), "0-0-0") == "e8c8"
    scene = queueing("draughts", played(draughts.GAME, draughts.state_from(""), "32-28"))
    assert [typed("draughts", scene, text) for text in ("28 19", "37 32")] == ["28x19", "37-32"]
    assert typed("morris", queueing("morris", MILL), "c3 d3") == "c3-d3"


def test_a_few_moves_take_one_press_each():
    scene = table("draughts", draughts.state_from(""))
    assert picks("draughts", scene) == list(scene.legal)


def test_many_moves_are_picked_by_piece_with_a_way_back():
    scene = table("chess", chess.state_from(""))
    assert Draft("g1") in picks("chess", scene)
    assert picks("chess", scene, "g1") == ["g1f3", "g1h3", Draft("")]
    assert picks("chess", scene, "nonsense") == picks("chess", scene)


def test_all_218_moves_are_two_picks_away():
    scene = table("chess", chess.state_from(MOST_MOVES))
    first = picks("chess", scene)
    second = [
        pick for draft in first if isinstance(draft, Draft) for pick in picks("chess", scene, draft.text)
    ]
    assert len({pick for pick in first + second if not isinstance(pick, Draft)}) == 218


def test_placing_a_man_takes_a_second_pick_only_for_a_mill():
    scene = table("morris", morris.State(position("a1 d1", "c3 e5", unplaced=14)))
    assert [pick for pick in picks("morris", scene) if isinstance(pick, Draft)] == [Draft("g1")]
    assert picks("morris", scene, "g1") == ["g1xc3", "g1xe5", Draft("")]


def test_a_chess_move_is_told_in_notation_and_in_plain_words():
    state = played(chess.GAME, chess.state_from("1r2k3/P7/8/8/8/8/8/K7 w - - 0 1"), "a7b8q")
    told = [screen_of("chess").narrate(state.last, words_of("chess", language)) for language in LANGUAGES]
    assert told == [
        "Ana: **axb8=Q+** · pawn a7 to b8, takes a rook, becomes a queen, check",
        "Ana: **axb8=D+** · pion de la a7 la b8, capturează un turn, devine damă, șah",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("id", "wins", "draws"),
    [
        ("chess", "checkmate", "stalemate dead-material no-progress repetition"),
        ("draughts", "wiped-out blocked", "no-progress only-kings forty-moves lone-king repetition"),
        ("morris", "two-men blocked", "no-progress repetition"),
    ],
)
def test_every_ending_is_told(id, wins, draws, language):
    screen, words = screen_of(id), words_of(id, language)
    assert all("Bo" in screen.narrate(Ended(why, 1), words) for why in wins.split())
    assert len({screen.narrate(Ended(why), words) for why in draws.split()}) == len(draws.split())


def test_players_are_warned_of_a_coming_draw():
    scene = table("draughts", draughts.state_from("W:WK47:BK4", fmjd=True))
    assert screen_of("draughts").status(scene, words_of("draughts")) == [
        "A draw is 5 moves away, unless somebody wins first."
    ]


@pytest.mark.parametrize("text", ["e1h1", "e1g1", "e1a1", "castle", "rocada mare"])
def test_castling_that_is_not_open_is_refused_as_castling(text):
    assert typed("chess", table("chess", chess.state_from("")), text).startswith("You cannot castle")


@pytest.mark.parametrize(
    ("texts", "expected"),
    [("O-O|f1h1|castle short", "f1h1"), ("kg1|f1 g1", "f1g1"), ("0-0-0|f1-b1|f1c1|Kc1", "f1b1")],
)
def test_chess960_tells_castling_from_a_step_of_the_king(texts, expected):
    state = chess.state_from("4k3/8/8/8/8/8/8/1R3K1R w KQ - 0 1", chess960=True)
    waiting = chess.state_from(state.fen.replace(" w ", " b "), chess960=True)
    for scene in (table("chess", state), queueing("chess", waiting)):
        assert {typed("chess", scene, text) for text in texts.split("|")} == {expected}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("10x26|10 19 26|10 takes 15", "10x26"),
        ("10x19", "You must capture, and jump on for as long as you can: 10x17, 10x26"),
        ("32-33", "The squares are numbered 1 to 32."),
    ],
)
def test_english_checkers_is_read_on_its_own_board(texts, expected):
    scene = table("draughts", draughts.state_from("B:W14,15,23:B10", english=True))
    assert {typed("draughts", scene, text) for text in texts.split("|")} == {expected}


@pytest.mark.parametrize(
    ("id", "state", "text", "expected"),
    [
        ("chess", chess.state_from(CASTLES), "g7g8", "g7g8b g7g8n g7g8q g7g8r"),
        ("chess", chess.state_from("4k3/8/8/8/8/8/8/R3K2R w KQ"), "castle", "e1c1 e1g1"),
        ("draughts", draughts.state_from(TWIN_CAPTURES), "47x36", "47x38x20x9x36 47x38x24x13x36"),
        ("morris", MILL, "g4 g1", "g4-g1xa7 g4-g1xb6 g4-g1xc3 g4-g1xe5"),
    ],
)
def test_an_ambiguous_move_names_its_actions(id, state, text, expected):
    with pytest.raises(Ambiguous) as caught:
        screen_of(id).understand(table(id, state), text, words_of(id))
    assert caught.value.actions == tuple(expected.split())


@pytest.mark.parametrize("id", ["chess", "draughts", "morris"])
def test_a_finished_table_gives_no_instructions_and_scores_with_units(id):
    match, screen, words = sample(game_of(id), 2), screen_of(id), words_of(id)
    scene = scene_of(match.game, match.options, match.state, None)
    assert not screen.status(scene, words)
    assert "to move" not in screen.describe(scene, words)
    units = {1: "1 point for the win", 0.5: "½ point for the draw", 0: "0 points"}
    assert [screen.final(match.state, seat, words) for seat in (0, 1)] == [
        *map(units.get, match.result.scores)
    ]
