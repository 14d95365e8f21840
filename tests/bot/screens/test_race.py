from bot.screens.board import goose, snakes
from bot.screens.screen import Scene
from bot.screens.words import Words
from games.board.goose import GAME as GOOSE
from games.board.goose import State
from games.board.snakes import GAME as SNAKES
from games.core.types import ROLL
from tests.games.board.races import press, race_at
from tests.helpers import throws

NAMES = ("Ana", "Bo")


def test_a_whole_way_is_told_in_one_line():
    [threw] = GOOSE.play(State(race_at(60, 1), False, (0, 0)), 0, ROLL, throws(6, 6)).events
    assert goose.SCREEN.narrate(threw, Words("en", "goose", NAMES)) == (
        "Ana throws 6+6 and goes past the goal and back to 54, 🦋 to 42, 🕷️ chased back to 30."
    )


def test_a_standing_says_why_a_pawn_waits():
    view = State(race_at(52, 19), False, naps=(0, 1), trapped=(0,))
    standings = [goose.SCREEN.standing(view, seat, Words("en", "goose", NAMES)) for seat in (0, 1)]
    assert standings == ["in the nut", "misses a turn"]
    described = goose.SCREEN.describe(Scene(view, None, ()), Words("en", "goose", NAMES))
    assert described.startswith("Ana: square 52, in the nut. Bo: square 19, misses a turn.")


def test_an_early_press_is_acknowledged():
    view, words = press(SNAKES, race_at(5, 7), 1), Words("en", "snakes", NAMES)
    assert snakes.SCREEN.standing(view, 1, words) == "✓"


def test_the_status_names_the_throw_that_would_win():
    state = press(SNAKES, press(SNAKES, race_at(45, 7), 0, 2), 1, 3)
    status = snakes.SCREEN.status(Scene(state, None, (ROLL,)), Words("en", "snakes", NAMES))
    assert status == ["🏁 Ana needs exactly **3**."]
