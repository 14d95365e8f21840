"""Whole messages, as the bot sends them, give away no hidden card."""

from random import Random

import pytest

from bot.bench.seeding import position
from bot.matches.people import Pace
from bot.matches.results import opening_of
from bot.screens.message import Download
from bot.screens.move_log import move_log
from bot.screens.naming import match_words
from games.registry import BOX, family_of
from tests.bot.screens.shown import NOW, own_screens, public_screens
from tests.conformance.probes import probe
from tests.conformance.shown import cards_named

POSITIONS = 4

pytestmark = pytest.mark.parametrize("game_id", [id for id in BOX if family_of(id) == "cards"])


def test_hidden_cards_change_no_message(game_id):
    disguise, rng, changed = probe(game_id, "disguise"), Random(0), 0
    for number in range(POSITIONS):
        match = position(game_id, Pace.DAILY, number, NOW)
        real = match.state
        for viewer in (None, *match.people):
            shown = []
            for state in (real, other := disguise(real, viewer, rng)):
                match.set_state(state)
                shown.append(public_screens(match) if viewer is None else own_screens(match, viewer))
            assert shown[0] == shown[1]
            changed += other != real
    assert changed >= POSITIONS


def test_moves_names_no_card_that_has_been_hidden_throughout(game_id):
    secret_cards, checked = probe(game_id, "secret_cards"), 0
    for number in range(POSITIONS):
        match = position(game_id, Pace.DAILY, number, NOW)
        log, replay = [], opening_of(match)
        hidden, dealt = set(secret_cards(replay.state, None)), replay.chance.draws
        for entry in match.unsaved:
            replay.play(*entry)
            # A shuffle hides again what has been shown.
            if replay.chance.draws > dealt:
                break
            log.append(entry)
            hidden &= set(secret_cards(replay.state, None))
        message = move_log(match, log, "en")
        assert not any(isinstance(each, Download) for each in message.blocks)
        assert not hidden & cards_named(message.text, match_words(match, "en")[1])
        checked += len(hidden)
    assert checked
