"""Whole messages, as the bot sends them, give away no hidden card."""

from random import Random

import pytest

from bot.bench.seeding import position
from bot.discord_ui.transport.layout import components_of
from bot.matches.calls import Call, CallReason
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.results import opening_of
from bot.matches.time import Instant
from bot.screens import news
from bot.screens.alerts import alert
from bot.screens.hand import hand, spectators_view
from bot.screens.message import Download, Picture
from bot.screens.more import more
from bot.screens.move_log import move_log
from bot.screens.naming import match_words
from bot.screens.table import table
from games.registry import BOX, family_of
from tests.conformance.probes import probe
from tests.conformance.shown import cards_named

NOW = Instant(1_800_000_000_000)
WATCHER = Person(99, "Watcher")
POSITIONS = 4
RINGS = CallReason.TURN, CallReason.REMINDER

pytestmark = pytest.mark.parametrize("game_id", [id for id in BOX if family_of(id) == "cards"])


def content(message):
    return components_of(message), [each.draw for each in message.blocks if isinstance(each, Picture)]


def public_screens(match):
    messages = (
        table(match, Outbox(1), NOW),
        spectators_view(match, WATCHER, NOW),
        more(match, WATCHER.id, "en"),
    )
    alerts = [alert(match, Call(seat, 0, why)) for seat in match.awaited for why in RINGS]
    return [*map(content, messages), alerts]


def own_screens(match, seat):
    """My board, My game and `/next` all show the hand. `/next` adds the story of the match before."""
    story = news.story(match, 0, seat, match_words(match, "en")[0])
    return (
        content(hand(match, Outbox(1), seat, NOW)),
        content(more(match, match.people[seat].id, "en")),
        story,
    )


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
