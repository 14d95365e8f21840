"""A match that outlasts its round."""

from random import Random

import pytest

from bot.matches import clocks, turns
from bot.matches.model import Cause, Player, new_match
from bot.matches.outbox import Outbox
from bot.matches.people import Pace
from bot.matches.results import is_fair
from bot.matches.time import DAY, HOUR, Instant
from bot.screens.message import timestamp
from bot.screens.table import table
from games.core.chance import seed_from
from games.registry import BOX, game_of
from tests.bot.household import GUILD, PEOPLE

START = 10**12
END = START + 2 * DAY


def at(hours):
    return Instant(START + hours * HOUR)


def begun(game_id, pace=Pace.DAILY):
    players = [Player(each) for each in PEOPLE[: max(2, game_of(game_id).players[0])]]
    match = new_match(game_id, players, guild_id=GUILD, language="en", pace=pace)
    match.last_moment = END
    return turns.started(match, {}, seed_from(1), at(0))


def move(match, hours, action=None, rng=None):
    seat = match.awaited[0]
    action = action or (rng or Random(0)).choice(match.game.legal(match.state, seat))
    turns.press(match, match.people[seat], None, action, 0, at(hours))


def shown(match, hours):
    return table(match, Outbox(1), at(hours)).text


def test_a_reply_in_the_last_hour_does_not_win_a_duel():
    """White has used 1 + 2 + 1 hours, and Black 21 + 23."""
    match = begun("chess")
    for hours in (1, 22, 24, 47):
        move(match, hours)
    assert is_fair(match)
    clocks.run_out(match, at(48))
    assert (match.cause, match.result.places) == (Cause.LAST_DAY, (1, 2))
    assert match.stopwatch.used == (4 * HOUR, 44 * HOUR)
    assert not is_fair(match)
    assert "Unrated" in shown(match, 48)


@pytest.mark.parametrize(("cause", "places"), [(Cause.AGREEMENT, (2, 1)), (Cause.NOBODY_THERE, (1, 2))])
@pytest.mark.parametrize("is_resumed", [False, True])
def test_an_agreed_pause_counts_against_nobody(cause, places, is_resumed):
    match = begun("chess")
    move(match, 3)
    clocks.pause(match, cause)
    assert timestamp(END) in shown(match, 4)
    if is_resumed:
        clocks.resume(match, at(47))
    clocks.run_out(match, at(48))
    assert match.result.places == places


def test_a_table_shows_the_deadline_that_comes_first():
    match = begun("chess")
    move(match, 20)
    assert timestamp(at(44).wall) in shown(match, 20)
    move(match, 40)
    assert timestamp(END) in shown(match, 40)
    assert timestamp(at(64).wall) not in shown(match, 40)
    assert timestamp(END) in shown(begun("chess", Pace.NONE), 0)


def test_the_score_comes_before_the_time_used():
    match = begun("yams")
    while not match.state.total(0):
        move(match, 23, rng=Random(match.log_length))
    assert (match.state.total(1), match.stopwatch.used[1]) == (0, 0)
    clocks.run_out(match, at(48))
    assert (match.result.places, match.result.scores) == ((1, 2), (match.state.total(0), 0))


@pytest.mark.parametrize("game_id", BOX)
def test_every_game_can_be_cut_off_and_shown(game_id):
    match, rng = begun(game_id), Random(game_id)
    for hours in range(6):
        if match.awaited:
            move(match, hours, rng=rng)
    clocks.run_out(match, at(48))
    assert "🥇" in shown(match, 48)
    assert not match.game.teams or match.result.places[:2] == match.result.places[2:]
