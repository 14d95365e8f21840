import codecs

import pytest

from games.core.types import Refusal
from games.notation import scanner
from games.notation.main_line import after_each_move
from games.notation.registry import notation_of
from games.notation.scanner import Misrecorded, decoded, each_game, games_in
from tests.conformance.probes.draughts import TWIN_CAPTURES

OPENED = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
EXCHANGE = '[FEN "W:W32,50:B1,10,14,19"]\n'


def replayed(text, name="games.txt"):
    games = games_in(decoded(text if isinstance(text, bytes) else text.encode()))
    return [notation_of(games, name).replay(game) for game in games]


def fault_in(text, name="games.txt"):
    with pytest.raises(Misrecorded) as caught:
        replayed(text, name)
    return caught.value.refusal.reason.removeprefix("notation-"), caught.value.game, caught.value.move


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 Nc6",
        "1.e4 1...e5 2.Nf3 2. ... Nc6 1-0",
        "1 e4 e5 2 Nf3 Nc6 ½-½",
        "e2e4 e7e5 g1f3 b8c6 *",
        "1. e2-e4 e7-e5 2. ♘f3 Nb8-c6 0-1",
        '1. e4! $1 {a ( comment\n\n[Event "not a tag"] 1-0} e5?! +- ; to the end (\n2. Nf3 += Nc6',
        "% escaped\n1. e4 (1. d4 d5 (1... Nf6 {)}) 2. c4 1-0) e5 2. Nf3 Nc6",
        'Games\n\n[Event "A \\"b\\""]\n\n[White "O"Brien]"][Black ""]\n1. e4 e5 2. Nf3 Nc6 *\nEnd\x1a',
    ],
)
def test_pgn_is_read_as_it_is_found(text):
    assert replayed(text) == [("chess", 4, OPENED)]


@pytest.mark.parametrize(
    "moves",
    [
        "1. 32-28 19-23 2. 28x19 14x23 3. 50-45 1-7",
        "01. 32-28 19-23 02. 28x19 14x23 03. 50-45 01-07 1-1",
        "1.32 - 28!? 19-23(?) 2.28:19* 14 x 23 3.50-45  1- 7 2-0",
        "32-28 19-23 (19-24 50-44 {slow}) 28-19 14x23 50-45 1-7 0-0",
        '[Result "4-6"] 32-28 19-23 28x19 14x23 50-45 1-7 4-6',
    ],
)
def test_pdn_is_read_as_it_is_found(moves):
    assert replayed(EXCHANGE + moves) == [("draughts", 6, "W:W45:B7,10,23")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_any_usual_encoding_and_line_end_will_do(encoding, line_end):
    content = '[White "Réti"]\n; note\n1. e4 e5 2. Nf3 Nc6 *\n'.replace("\n", line_end).encode(encoding)
    assert replayed(content) == [("chess", 4, OPENED)]
    assert games_in(decoded(content))[0].tags == {"white": "Réti"}


def test_games_end_at_a_result_or_at_the_next_tags():
    text = b'1. e4 1-0 1. d4 d5\n[Event "a"]\n\n[Event "b"]\n*\n' + codecs.BOM_UTF8 + b'[Event "c"] 1. c4'
    assert [game.actions for game in replayed(text)] == [1, 2, 0, 0, 1]


def test_castling_with_zeros_is_no_result():
    [game] = replayed('[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"] 1. 0-0 0-0-0 0-1')
    assert game.position.startswith("2kr4/8/8/8/8/8/8/5RK1 w")


def test_a_game_may_run_on_past_our_draws():
    assert replayed("Nf3 Nf6 Ng1 Ng8 " * 30)[0].actions == 120
    assert replayed('[FEN "W:WK47:BK4"] ' + "47-42 4-9 42-47 9-4 " * 30)[0].actions == 120


def test_a_later_move_settles_which_capture_a_short_form_meant():
    assert replayed(f'[FEN "{TWIN_CAPTURES}"] 1. 47x36 19-23')[0].position == "W:WK36:B23"
    assert replayed(f'[FEN "{TWIN_CAPTURES}"] 1. 47x36 14-20')[0].position == "W:WK36:B20"
    assert fault_in(f'[FEN "{TWIN_CAPTURES}"] 7. 47x36 *') == ("ambiguous", 1, 7)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. e4 * 1. e4 e5 2. Nf3 Ke6", ("illegal", 2, 2)),
        ("e4 e5 Nf3 Nc6 Nf9", ("unreadable", 1, 3)),
        ("1. e4 f6 2. Qh5+ --", ("illegal", 1, 2)),
        ("1. 32-28 19-23 2. 31-26", ("must-capture", 1, 2)),
        ("1. 32-28 19-25", ("illegal", 1, 1)),
        ('[Variant "Crazyhouse"] 1. e4', ("variant", 1, 1)),
        ('1. 32-28 * [GameType "40"] 1. 32-28', ("variant", 2, 1)),
        ("1. 22-18 11-15 2. 18x11 8x15 3. 21-17 4-8", ("small-board", 1, 1)),
        ("1. 11-15 23-19 2. 8-11 22-17 3. 9-13 17-9", ("illegal", 1, 3)),
        ("1. 11-15 23-19 2. 8-41", ("illegal", 1, 2)),
        ('[GameType "20"] 1. 11-15', ("illegal", 1, 1)),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *', ("position-kings", 1, 1)),
        ("1. e4 e5 2. Nf3 {never closed", ("unmatched", 1, 2)),
        ("1. e4 (1. d4 e5 2. Nf3", ("unmatched", 1, 1)),
        ("1. e4 ) e5", ("unmatched", 1, 1)),
        ('[Event "cut short', ("bad-tag", 1, 1)),
    ],
)
def test_a_fault_is_reported_with_its_game_and_move(text, expected):
    assert fault_in(text) == expected


def test_a_pdn_file_with_lettered_squares_is_another_variant():
    assert fault_in("1. c3-d4 f6-g5", "russian.pdn") == ("small-board", 1, 1)


def test_nesting_and_length_have_limits():
    assert replayed("1. e4 " + "(" * 100 + ")" * 100)[0].actions == 1
    assert fault_in("1. e4 " + "(" * 101)[0] == "too-deep"
    assert fault_in("e4 " * (scanner.MOST_PLIES + 1))[0] == "too-long"


@pytest.mark.parametrize(
    ("content", "expected"),
    [(b" " * (scanner.MOST_BYTES + 1), "too-big"), (b"e4 * " * 50_001, "too-many"), (b"Dear Ana", "empty")],
    ids=["big", "many", "empty"],
)
def test_a_file_beyond_the_limits_or_without_games_is_refused(content, expected):
    with pytest.raises(Refusal, match=f"notation-{expected}"):
        replayed(content)


@pytest.mark.parametrize("null", ["--", "Z0"])
def test_a_null_move_passes_the_turn_and_counts_as_an_action(null):
    text = f"1. e4 {null} 2. d4 e5"
    assert replayed(text) == [("chess", 4, "rnbqkbnr/pppp1ppp/8/4p3/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3")]
    [written] = games_in(text)
    assert [match.state.turn for match in after_each_move(notation_of([written], ""), written)] == [
        0,
        1,
    ] * 2 + [0]


@pytest.mark.parametrize("tag", ["", '[GameType "21"]', '[GameType "21,B,8,8,N1,0"]', '[Variant "English"]'])
def test_english_checkers_is_read_with_or_without_a_tag(tag):
    men = "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12"
    assert replayed(f"{tag} 1. 11-15 22-18 2. 15x22 25x18 1/2-1/2") == [("draughts", 4, men)]
    assert replayed(f'{tag}[FEN "B:W9,17,26:B5."] 5x14x21 26-22')[0].position == "B:W22:B21"


def test_one_file_may_hold_both_kinds_of_draughts():
    english, international = games_in("1. 11-15 * 1. 32-28 *")
    for written, variant in ((english, "english"), (international, "international")):
        shown = list(after_each_move(notation_of([written], ""), written))
        assert [match.options["variant"] for match in shown] == [variant] * 2


@pytest.mark.parametrize("tag", ["", '[Variant "Chess960"]', '[Variant "Fischer Random"]'])
@pytest.mark.parametrize("rights", ["KQkq", "GBgb"])
def test_chess960_is_read_with_or_without_a_tag(tag, rights):
    text = f'{tag}[FEN "1r3kr1/5pp1/8/8/8/8/5PP1/1R3KR1 w {rights} - 0 1"] 1. O-O O-O-O'
    assert replayed(text)[0].position == "2kr2r1/5pp1/8/8/8/8/5PP1/1R3RK1 w - - 2 2"


def test_a_game_is_handed_on_before_the_next_is_read():
    games = each_game("1. e4 * 1. d4 )")
    assert next(games).moves[0].text == "e4"
    with pytest.raises(Misrecorded):
        next(games)
