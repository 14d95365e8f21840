"""The box can grow, and its rules can change, without breaking what is there."""

from dataclasses import replace

import pytest

from bot.matches import model
from bot.matches.people import Pace
from bot.matches.results import replay_of
from bot.screens import box, ids
from bot.screens.controls import Item
from bot.screens.words import Words
from bot.storage.documents import Unreadable
from games.board import race, snakes
from games.core.types import Step
from games.notation import record
from games.registry import BOX, game_of
from tests.bot.household import ANA, BEN


def bump_snakes(monkeypatch, *, keep_earlier):
    """Version 2, in which whoever throws goes straight to the goal."""

    def apply(state, seat, action, chance):
        return Step(race.with_trip(race.with_press(state, seat), seat, race.Trip(source=snakes.GOAL)))

    bumped = replace(snakes.GAME, version=2, apply=apply, earlier=(snakes.GAME,) * keep_earlier)
    for module in (model, record, "bot.matches.lobby"):
        target = module if isinstance(module, str) else module.__name__
        monkeypatch.setattr(f"{target}.game_of", lambda id: bumped if id == "snakes" else game_of(id))


async def test_a_match_is_played_and_replayed_under_the_rules_that_it_began_with(home, monkeypatch):
    old = await home.start("snakes", ANA, BEN, pace=Pace.LIVE)
    bump_snakes(monkeypatch, keep_earlier=True)
    old, new = (
        await home.play(old, "roll"),
        await home.play(await home.start("snakes", ANA, BEN, pace=Pace.LIVE), "roll"),
    )
    assert (old.rules_version, old.is_open, new.rules_version, new.is_open) == (1, True, 2, False)

    for match in (old, new):
        log = await home.store.log(match.id)
        assert replay_of(match, log).state == match.state
        written = record.record_of(match.game, 2, match.options, match.seed, log)
        assert (written.rules_version, record.verified(written).state) == (match.rules_version, match.state)


async def test_a_match_whose_rules_are_gone_is_never_played_under_others(home, monkeypatch):
    match = await home.start("snakes", ANA, BEN, pace=Pace.LIVE)
    bump_snakes(monkeypatch, keep_earlier=False)
    with pytest.raises(Unreadable):
        await home.load(match)


def test_a_language_that_is_gone_is_shown_in_english():
    assert Words("eo")("cancel") == "Cancel"


def test_more_games_than_a_menu_holds_get_a_second(monkeypatch):
    menus = ids.Rules().selects("Pick", [Item(str(number), str(number)) for number in range(26)])
    assert [(menu.id, len(menu.items)) for menu in menus] == [("rules", 25), ("rules|1", 1)]
    monkeypatch.setattr(box, "game_ids", lambda: [*BOX, *BOX][:26])
    for message in (box.box(Words()), box.guide(Words())):
        assert [len(block.items) for block in message.controls[:2]] == [25, 1]
