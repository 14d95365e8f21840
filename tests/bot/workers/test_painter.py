import asyncio
from functools import partial

import pytest

from bot.workers import painter as painting
from bot.workers.painter import Painter
from tests.bot.workers import jobs


@pytest.fixture
async def painter(caplog):
    caplog.set_level("WARNING", "bot")
    painter = Painter()
    yield painter
    await painter.close()


@pytest.mark.parametrize("workers", [0, 1])
async def test_a_picture_is_kept_by_its_key_and_a_failure_is_none(painter, workers, tmp_path, caplog):
    painter.start(workers)
    for text, key in (("a", 1), ("a", 1), ("b", None), ("b", None)):
        assert await painter.draw(partial(jobs.note, tmp_path / "drawn", text), key=key) == text.encode()
    assert (tmp_path / "drawn").read_text() == "abb"

    assert await painter.draw(partial(jobs.fail, "QS")) is None
    assert "ValueError" in caplog.text and "jobs.py" in caplog.text and "QS" not in caplog.text


async def test_an_answer_waits_for_no_backlog_and_no_animation(painter, tmp_path):
    painter.start(1)
    draw = partial(partial, jobs.note, tmp_path / "drawn")
    film = asyncio.create_task(painter.draw(partial(jobs.wait_for_file, tmp_path / "end"), is_slow=True))
    await asyncio.gather(*(painter.draw(draw(text), can_wait=True) for text in "ab"), painter.draw(draw("!")))
    assert (tmp_path / "drawn").read_text() == "!ab"
    (tmp_path / "end").touch()
    assert await film == b"done"


async def test_a_hung_picture_is_none_and_the_next_is_drawn(painter, tmp_path, monkeypatch):
    painter.start(1)
    await painter.draw(bytes)
    monkeypatch.setattr(painting, "PICTURE_SECONDS", 0.05)
    assert await painter.draw(partial(jobs.wait_for_file, tmp_path / "never")) is None
    assert await painter.draw(partial(bytes, 1)) == b"\0"


async def test_a_picture_too_large_to_keep_is_still_sent(painter):
    size = painting.KEPT_BYTES + 1
    assert len(await painter.draw(partial(bytes, size), key=1)) == size
