"""A failure here means that matches which real servers have stored would break."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from bot.matches import turns
from bot.matches.model import Match, Phase
from bot.matches.outbox import Outbox
from bot.matches.time import Instant
from bot.screens import replay
from bot.screens.hand import hand
from bot.screens.message import Picture
from bot.screens.table import table
from games.core.playthrough import Entry, Playthrough
from games.core.types import Refusal
from games.notation.record import read_records, verified
from games.registry import BOX, game_of
from tests.saved import match_file, record_file

pytestmark = pytest.mark.parametrize("game_id", BOX)


def saved_record(game_id):
    assert record_file(game_id).exists(), "run `python -m tests.saved`"
    (record,) = read_records(record_file(game_id).read_text())
    return record


def test_the_saved_record_still_replays_to_its_result(game_id):
    record = saved_record(game_id)
    written = json.loads(record_file(game_id).read_text())["matches"][0]["result"]
    # Not through `verified`, which makes this comparison itself.
    replay = Playthrough(
        game_of(game_id).at_version(record.rules_version),
        record.players,
        record.options,
        bytes.fromhex(record.seed),
    )
    for each in record.actions:
        replay.play(each.seat, each.action)
    assert (list(replay.result.scores), list(replay.result.places)) == (written["scores"], written["places"])
    verified(record)


def test_a_saved_record_that_was_tampered_with_is_refused(game_id):
    record = saved_record(game_id)
    places = tuple(place + 1 for place in record.result.places)
    first = replace(record.actions[0], check="00000000")
    for reason, tampered in (
        ("record-result", replace(record, result=replace(record.result, places=places))),
        ("record-altered", replace(record, actions=(first, *record.actions[1:]))),
    ):
        with pytest.raises(Refusal) as refusal:
            verified(tampered)
        assert refusal.value.reason == reason


def test_the_stored_match_still_loads_shows_plays_on_and_replays(game_id):
    match = msgspec.json.decode(match_file(game_id).read_bytes(), type=Match)
    record, posts, now = saved_record(game_id), Outbox(1), Instant(match.started_at)
    assert match.phase is Phase.PLAYING
    assert len(match.news(0, None)) > 0
    shown = [
        table(match, posts, now),
        *([hand(match, posts, match.actors[0], now)] if match.has_hands else []),
    ]
    for message in shown:
        (picture,) = [block for block in message.blocks if isinstance(block, Picture)]
        assert picture.draw().startswith(b"\x89PNG")

    log, halfway = [Entry(each.seat, each.action) for each in record.actions], match.log_length
    for entry in log[halfway:]:
        turns.play(match, *entry, now)
    assert match.result == record.result

    for at in (0, 1, halfway, len(log)):
        for language, text_only in (("en", False), ("ro", True)):
            assert f" {at} " in replay.step(match, log, at, language, text_only=text_only).text
