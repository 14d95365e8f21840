"""Every die of a match with equal luck, worked out from its events by the recipe in the manual."""

from collections import Counter

import pytest

from games.core.chance import seed_from
from games.core.options import complete
from games.core.playthrough import Playthrough
from games.opponents.base import Level
from games.registry import game_of
from games.simulation import self_play
from tests.games.dice.recipe import recipe

ENDS_A_TURN = {"sailed", "stranded", "filled", "banked", "busted"}
ENDS_A_ROUND = {"took-stakes", "charged", "discharged", "won-round", "pot-stayed"}
DICE_FIELD = {"threw": "thrown", "threw-once": "dice", "busted": "dice", "added": "dice", "went-over": "dice"}


def played(game_id, seed, level, **chosen):
    game = game_of(game_id)
    options = complete(game.options, {"length": "quick", "luck": "equal", **chosen})
    match = Playthrough(game, game.comparison.players, options, seed)
    return match, [event for _ in self_play(match, [level] * match.players) for event in match.events]


def keyed_throws(game_id, events):
    """The round, seat, throw and first position of each throw, with its dice."""
    rounds, throws, positions = Counter(), Counter(), Counter()
    for event in events:
        if event.tag in DICE_FIELD:
            turn = rounds[event.seat], event.seat
            dice = (event.face,) if game_id == "ludo" else getattr(event, DICE_FIELD[event.tag])
            yield *turn, throws[turn], positions[turn], dice
            if game_id == "blackjack":
                positions[turn] += len(dice)
            else:
                throws[turn] += 1
        if event.tag == "tied":
            for seat in event.seats:
                throws[rounds[seat], seat] = max(throws[rounds[seat], seat], 3)
        elif event.tag in ENDS_A_ROUND:
            rounds.update(range(3))
        elif event.tag in ENDS_A_TURN or (game_id == "ludo" and event.tag == "threw" and event.face != 6):
            rounds[event.seat] += 1


@pytest.mark.parametrize("game_id", ["ludo", "10000", "ship", "pokerdice", "yams", "blackjack", "421"])
def test_every_die_follows_from_the_recipe(game_id):
    keyed_chance, tags = recipe(), set()
    for seed in map(seed_from, range(30 if game_id == "421" else 3)):
        match, events = played(game_id, seed, Level.RANDOM)
        tags |= {event.tag for event in events}
        checked = 0
        for *key, first, dice in keyed_throws(game_id, events):
            positions = range(first, first + len(dice))
            assert list(dice) == sorted(keyed_chance(seed.hex(), *key, at)(6) + 1 for at in positions)
            checked += len(dice)
        assert checked == match.chance.draws
    assert game_id != "421" or "tied" in tags


@pytest.mark.parametrize("game_id", ["10000", "ship", "yams"])
@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_every_level_plays_alone_to_the_end(game_id, level):
    match, _ = played(game_id, seed_from(0), level)
    assert match.result.places == (1,)


def test_10000_alone_counts_every_turn_whether_banked_or_lost():
    match, events = played("10000", seed_from(1), Level.NORMAL)
    endings = Counter(event.tag for event in events if event.tag != "threw")
    assert endings.keys() == {"banked", "busted"}
    assert match.game.comparison.round(match.state) == endings.total()
