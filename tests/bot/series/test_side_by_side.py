"""Side by side without Discord: every game that has it, and a full scoreboard."""

from random import Random

import pytest

from bot.features.side_by_side import rules
from bot.matches import lobby, turns
from bot.matches.model import Player
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.time import DAY, MINUTE, Instant
from bot.screens.message import Picture, Select
from bot.screens.series import scoreboard_of
from bot.series.equal_luck import run_of, track_of
from games.core.comparison import Run
from games.core.types import Refusal
from games.opponents.base import Level
from games.registry import BOX, game_of

NOW = Instant(DAY)


def series_of(game_id, people=2, *, computers=(), **settings):
    host, *others = [Person(10**18 + number, "*" * 32) for number in range(people)]
    match = lobby.new_lobby(game_id, host, guild_id=1, **settings)
    match.players += [*map(Player, others), *(Player(level=level) for level in computers)]
    return rules.from_lobby(match, host.id, 1, bytes(32), NOW)


@pytest.mark.parametrize("game_id", [each for each in BOX if game_of(each).comparison])
def test_a_match_that_is_played_out_has_a_track_that_ends_in_its_score(game_id):
    series, rng = series_of(game_id), Random(0)
    match = series.match_for(series.people[0], 0, NOW)
    assert not run_of(match).finished
    while match.is_open:
        seat = match.awaited[0]
        turns.play(match, seat, rng.choice(match.game.legal(match.state, seat)), NOW)
        turns.play_what_needs_nobody(match, NOW)
    run, track = run_of(match), track_of(match, match.unsaved)
    assert run.finished and (len(track), track[-1]) == (run.rounds + 1, run.score)


def test_it_takes_the_lobbys_options_and_level_and_is_quick_unless_told_otherwise():
    series = series_of("eights", computers=[Level.HARD], options={"twos": "stack"})
    match = series.match_for(series.people[1], 1, NOW)
    assert [player.level for player in match.players[1:]] == [Level.HARD] * 3
    assert (match.options["twos"], match.options["length"]) == ("stack", "quick")
    assert series_of("eights", options={"length": "full"}).options["length"] == "full"


@pytest.mark.parametrize(
    ("pace", "time"),
    [(Pace.LIVE, 30 * MINUTE), (Pace.DAILY, DAY), (Pace.RELAXED, 7 * DAY), (Pace.NONE, 7 * DAY)],
)
def test_the_deadline_follows_the_pace(pace, time):
    assert series_of("ship", pace=pace).ends_at == NOW.running + time


@pytest.mark.parametrize(
    ("game_id", "people", "reason"),
    [("ship", 1, "side-alone"), ("ship", 26, "table-full"), ("chess", 2, "no-equal-luck")],
)
def test_a_lobby_that_does_not_fit_is_refused(game_id, people, reason):
    with pytest.raises(Refusal, match=reason):
        series_of(game_id, people)


@pytest.mark.parametrize("language", ["en", "ro"])
def test_25_people_with_the_longest_names_fit_one_message(language):
    series = series_of("ludo", 25, language=language)
    everyone = list(series.people.values())
    assert len(scoreboard_of(series, Outbox(1), NOW, everyone).mentions) == 25
    with pytest.raises(Refusal, match="table-full"):
        rules.join(series, Person(1, "Zoe"), NOW)

    for number, attempt in enumerate(series.attempts, 1):
        attempt.match_id, attempt.run = number, Run(True, rounds=100, score=100 + number)
        attempt.track = [0, *range(number + 1, number + 101)]
    rules.conclude(series, NOW)
    blocks = {type(each): each for each in scoreboard_of(series, Outbox(1), NOW, everyone).blocks}
    assert [item.pick for item in blocks[Select].items] == [str(number) for number in range(25, 0, -1)]
    assert blocks[Picture].draw().startswith(b"\x89PNG")
