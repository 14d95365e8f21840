import asyncio
import gc
import io
import weakref

from PIL import Image

from bot.discord_ui.transport.encoder import Encoder
from bot.screens import replay
from bot.screens.loose_dice import loose_dice
from bot.screens.message import Download, Message, Picture
from bot.screens.words import Words
from bot.workers.painter import Painter


async def test_with_painters_the_bot_itself_draws_nothing(club, monkeypatch):
    await club.start("eights", club.ana, club.ben)
    await club.move()
    await club.more(club.ana, "Resign")
    match, log = await club.match(), await club.services.store.log(club.match_id)
    messages = [
        loose_dice("Ana", [1, 6], 6, Words()),
        replay.step(match, log, 1, "en", text_only=False),
        replay.shared(match, log, "en"),
    ]

    encoder = Encoder(painter := Painter(1))
    with monkeypatch.context() as patch:
        patch.delattr(asyncio, "to_thread")
        files = [file for message in messages for file in (await encoder.to_send(message))["files"]]
    await painter.close()
    assert [Image.open(io.BytesIO(file.fp.read())).format for file in files] == ["PNG", "PNG", "PNG", "GIF"]


async def test_an_upload_is_freed_without_the_collector():
    (file,) = (await Encoder(Painter()).to_send(Message(Download("match.pgn", b"1. e4"))))["files"]
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()


async def test_a_table_whose_picture_fails_goes_out_as_text(errors):
    message = Message("Ana to play", Picture("A rook on a1", lambda: 1 / 0)).of_match(1)
    arguments = await Encoder(Painter()).to_send(message)
    ((container),) = arguments["view"].to_components()
    assert [part["content"] for part in container["components"]] == ["Ana to play", "A rook on a1"]
    assert (arguments["files"], container["id"]) == ([], message.mark)
    assert "ZeroDivisionError" in errors.pop()


async def test_a_running_tables_picture_does_not_wait_behind_the_answers(club, monkeypatch):
    await club.start("ratscrew", club.ana, club.ben, pace="live")
    for member in (club.ana, club.ben):
        await club.press_any(member, club.table)
    painter, waits = club.services.painter, []
    draw = painter.draw
    monkeypatch.setattr(painter, "draw", lambda job, **how: waits.append(how["can_wait"]) or draw(job, **how))
    await club.wait(5)
    assert waits and not any(waits)
