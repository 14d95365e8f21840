import multiprocessing
from dataclasses import replace

import pytest

from bot.matches.thinking import Thinker
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from games.registry import game_of
from tests.helpers import started

MATE_IN_TWO = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"


@pytest.fixture(autouse=True)
def warnings_are_logged(caplog):
    caplog.set_level("WARNING", "bot")


def hard_question():
    chess = game_of("chess")
    return question_for(chess, started(chess, position=MATE_IN_TWO), 0, Level.HARD, "salt")


async def test_a_crashed_worker_gives_way_to_a_quick_move_and_is_replaced(caplog):
    thinker, question, others = Thinker(patience=60), hard_question(), set(multiprocessing.active_children())
    try:
        assert (await thinker.choose(question)).action == "a1a6"
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        worker.join()
        assert await thinker.choose(question) == answer(replace(question, level=Level.EASY))
        assert "gave no answer" in caplog.text
        assert (await thinker.choose(question)).action == "a1a6"
    finally:
        thinker.close()


async def test_a_late_worker_gives_way_to_a_quick_move(caplog):
    thinker, question = Thinker(patience=0), hard_question()
    try:
        assert await thinker.choose(question) == answer(replace(question, level=Level.EASY))
        assert "TimeoutError" in caplog.text
    finally:
        thinker.close()
