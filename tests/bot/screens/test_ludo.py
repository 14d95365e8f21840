import pytest

from bot.screens.board.ludo import SCREEN
from bot.screens.screen import scene_of
from bot.screens.words import Words
from games.board.ludo import FOOT, GAME, HOME, TOP, Move, State, Threw

WORDS = Words("en", "ludo", ("Ana", "Bo"))


def scene(own, others=(HOME,), **rest):
    return scene_of(GAME, {}, State((own, others), quick=False, **rest), None)


def test_each_button_has_a_letter_and_says_what_it_would_do():
    buttons = SCREEN.offer(scene((TOP, 33, 10, HOME), (11, 42), face=6), WORDS)
    assert [button.label for button in buttons] == [
        "A: take the pawn off",
        "B: capture Bo",
        "C: forward only 3",
        "D: bring a pawn out",
    ]


@pytest.mark.parametrize(
    ("other", "labels"),
    [
        (HOME, ["A: front pawn runs, 31 to go", "B: back pawn runs, 41 to go"]),
        # Bo's spots are 28 squares on from Ana's, so these stand on her 17, 8 and 9.
        (45, ["A: front pawn escapes", "B: back pawn runs, 41 to go"]),
        (36, ["A: front pawn runs, 31 to go", "B: back pawn escapes"]),
        (37, ["A: front pawn runs, 31 to go", "B: back pawn runs, still in danger"]),
    ],
)
def test_two_pawns_that_run_are_told_apart_by_what_comes_of_it(other, labels):
    assert [button.label for button in SCREEN.offer(scene((20, 10), (other,), face=5), WORDS)] == labels


def test_a_letter_is_enough_to_type():
    assert SCREEN.understand(scene((20, 10), face=2), " b", WORDS) == "move:10"


def test_the_alt_text_counts_all_pawns_on_one_ring():
    assert SCREEN.describe(scene((20, 10), (FOOT + 2, 1), face=2), WORDS).endswith(
        "Ana, ladder at 56: 20, 10. Bo, ladder at 28: step 2, 29. The die shows 2. A: 20 → 22. B: 10 → 12."
    )


def test_the_status_names_only_the_throws_that_can_climb():
    assert SCREEN.status(scene((FOOT + 3, FOOT + 2, FOOT)), WORDS) == ["To climb the ladder, throw: 1 or 4."]


def test_the_classic_status_warns_of_a_third_six_and_names_the_throws_that_finish():
    shown = scene((FOOT + 5, FOOT + 2), classic=True, sixes=2, recent=(Threw(0, 6),) * 2)
    assert SCREEN.status(shown, WORDS) == [
        "A 6 earns another throw, but a third 6 loses the turn.",
        "To reach the goal, throw exactly: 2 or 5.",
    ]


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (None, "Ana throws 4: no move."),
        (Move(5, 9), "Ana throws 4 and has 47 to go."),
        (Move(5, 9, victim=1), "Ana throws 4 and sends Bo home! 💥"),
        (Move(5, 6), "Ana throws 4 but moves only 1, up to another pawn."),
        (Move(FOOT - 1, FOOT), "Ana throws 4 and reaches the ladder."),
    ],
)
def test_a_throw_and_its_move_are_one_line(move, told):
    assert SCREEN.narrate(Threw(0, 4, move), WORDS) == told
