import asyncio
import copy
from dataclasses import replace
from functools import partial

import pytest

from bot.metrics import REGISTRY
from bot.workers.pool import Pool
from bot.workers.process import Worker, WorkerDied
from bot.workers.thinker import Thinker, _digest
from games.core.types import Refusal
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from games.registry import BOX, game_of
from tests.bot.workers import jobs
from tests.helpers import started

MATE_IN_TWO = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"


@pytest.fixture
async def thinker(caplog, monkeypatch):
    monkeypatch.setenv("PATH", "")  # The built-in search plays, whether or not Stockfish is installed.
    caplog.set_level("WARNING", "bot")
    thinker = Thinker()
    yield thinker
    thinker.close()
    await thinker.wait_closed()


def question(level=Level.HARD, salt="salt"):
    chess = game_of("chess")
    return question_for(chess, started(chess, position=MATE_IN_TWO), 0, level, salt)


def weakened():
    return REGISTRY.get_sample_value("parlour_weakened_moves_total")


def fail_first(monkeypatch, errors):
    run = Pool.run

    async def failing(*arguments, **named):
        if errors:
            raise errors.pop()
        return await run(*arguments, **named)

    monkeypatch.setattr(Pool, "run", failing)


async def test_one_crash_weakens_nothing_and_the_answer_is_kept(thinker, monkeypatch):
    before = weakened()
    fail_first(monkeypatch, [WorkerDied()])
    assert (await thinker.choose(question())).action == "a1a6"
    monkeypatch.delattr(Pool, "run")
    assert (await thinker.choose(question(), urgent=False)).action == "a1a6"
    assert weakened() == before


async def test_after_two_crashes_easy_moves_and_the_log_names_no_card(thinker, monkeypatch, caplog):
    before, secret = weakened(), "QS"
    fail_first(monkeypatch, [WorkerDied(), KeyError(secret)])
    assert await thinker.choose(question()) == answer(replace(question(), level=Level.EASY))
    assert weakened() == before + 1
    assert "KeyError" in caplog.text and secret not in caplog.text


async def test_normal_waits_for_no_hint_and_moves_overtake_hints(thinker, monkeypatch):
    answered, gate = [], asyncio.Event()

    async def result(worker, seconds):
        if b"normal" not in worker._jobs.pop(0):
            await gate.wait()

    async def ask(name, level=Level.HARD, **how):
        await thinker.choose(question(level, name), **how)
        answered.append(name)

    monkeypatch.setattr(Worker, "result", result)
    waiting = asyncio.gather(ask("hint 1", urgent=False), ask("hint 2", urgent=False), ask("move"))
    await asyncio.wait_for(ask("reply", Level.NORMAL), 10)
    gate.set()
    await waiting
    assert answered == ["reply", "move", "hint 1", "hint 2"]


async def test_easy_and_random_need_no_process(thinker, monkeypatch, caplog):
    monkeypatch.delattr(Pool, "run")
    for level in (Level.EASY, Level.RANDOM):
        assert (await thinker.choose(question(level))).action in question().legal
    assert not caplog.text


async def test_other_work_passes_on_its_result_and_its_refusal(thinker):
    assert await thinker.run(partial(pow, 2, 10), owner="ana") == 1024
    with pytest.raises(Refusal) as refused:
        await thinker.run(jobs.refuse, owner="ana")
    assert (refused.value.reason, refused.value.details) == ("too-long", {"most": 3})


@pytest.mark.parametrize("game_id", BOX)
def test_only_equal_questions_share_an_answer(game_id):
    game = game_of(game_id)
    asked = question_for(game, started(game), 0, Level.HARD, "salt")
    assert _digest(asked) == _digest(copy.deepcopy(asked))
    assert _digest(asked) != _digest(replace(asked, view=None))
