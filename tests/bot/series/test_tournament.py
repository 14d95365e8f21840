"""Tournaments without Discord: every game and system to its end, and the board at its largest."""

import io
from collections import Counter
from datetime import datetime
from fractions import Fraction
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

import msgspec
import pytest
from PIL import Image

from bot.features.tournament import rules, rulings
from bot.features.tournament.model import Act, Stage, System, Tournament
from bot.features.tournament.rules import FORMAT
from bot.features.tournament.screens import board, panels
from bot.matches import seating, turns
from bot.matches.model import Cause
from bot.matches.people import Pace, Person
from bot.matches.time import DAY, HOUR, Instant
from bot.screens.message import Picture
from bot.screens.reading.moments import moment
from bot.screens.words import LANGUAGES, Words
from games.core.chance import seed_from
from games.core.types import Refusal, ranked
from games.registry import BOX
from tests.bot.series.tournaments import NOW, signed_up

_ids = count(1)


def started(*arguments, **named):
    tournament = signed_up(*arguments, **named)
    rules.start(tournament, NOW, quick=True)
    return tournament


def due_after(tournament, seconds):
    FORMAT.run_out(tournament, Instant(NOW.wall + 1000 * seconds))
    return FORMAT.matches.to_open(tournament)


def open_all(tournament, seconds=60):
    opened = []
    while numbers := FORMAT.matches.to_open(tournament) or due_after(tournament, seconds):
        for number in numbers:
            opened.append(match := FORMAT.matches.new_match(tournament, number, seed_from(number), NOW))
            match.id = next(_ids)
            FORMAT.matches.opened(tournament, match)
    return opened


def finish(tournament, match, *scores):
    turns.finish(match, ranked(scores), Cause.PLAYED_OUT, NOW)
    FORMAT.matches.score(tournament, match, 1, NOW)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("game_id", BOX)
def test_whatever_happens_it_ends_and_seats_nobody_who_has_gone(game_id, system):
    rng = Random(f"{game_id}:{system}")
    tournament, playing = started(rng.randint(3, 9), system, game_id), []
    for _ in range(200):
        for match in open_all(tournament):
            assert len(match.players) in match.game.players
            assert all(tournament.has(person.id) for person in match.people.values())
            playing.append(match)
        board.scoreboard(tournament, NOW)
        if tournament.is_over:
            break
        match = playing.pop(rng.randrange(len(playing)))
        fixture, luck = tournament.fixtures[match.series.number], rng.random()
        if luck < 0.2 and tournament.has(match.host_id):
            (rules.withdraw if luck < 0.1 else rules.erase)(tournament, match.host_id, NOW)
        elif luck < 0.3 and not fixture.places:
            rulings.rule(tournament, match.series.number, rng.choice(list(Act)[:3]), fixture.table[0], NOW)
        if not fixture.places:
            finish(tournament, match, *(rng.randrange(4) for _ in match.players))
    assert tournament.stage is Stage.FINISHED
    assert FORMAT.deadline(tournament) is None


@pytest.mark.parametrize(("pace", "at_once"), [(Pace.DAILY, 3), (Pace.LIVE, 1)])
def test_a_slow_pair_holds_up_no_match_between_others_in_a_round_robin(pace, at_once):
    tournament = started(8, System.ROUND_ROBIN, pace=pace)
    slow, *playing = open_all(tournament)
    assert set(Counter(side for each in (slow, *playing) for side in each.series.entrants).values()) == {
        at_once
    }
    while playing:
        finish(tournament, playing.pop(), 1, 0)
        playing += open_all(tournament)
    undecided = [each.table for each in tournament.fixtures if not each.places]
    # At a live pace the slow two cannot play their six other opponents meanwhile.
    assert len(undecided) == (13 if pace is Pace.LIVE else 1)
    assert all(set(table) & set(slow.series.entrants) for table in undecided)


def test_a_large_round_opens_a_few_tables_at_a_time():
    tournament = started(30, System.SWISS)
    assert [len(open_all(tournament, seconds)) for seconds in (0, 9, 10, 15)] == [8, 0, 4, 3]


def test_a_result_counts_once():
    tournament = started(4, System.SWISS)
    match, _ = open_all(tournament)
    finish(tournament, match, 1, 0)
    with pytest.raises(Refusal, match="stale"):
        FORMAT.matches.score(tournament, match, 1, NOW)


def test_a_match_without_a_result_or_that_never_reports_is_a_draw():
    tournament = started(4, System.SWISS)
    closed, _ = open_all(tournament)
    turns.close(closed, Cause.ADMIN, NOW)
    FORMAT.matches.score(tournament, closed, 1, NOW)
    assert FORMAT.deadline(tournament) == NOW.running + DAY + 3 * HOUR
    FORMAT.run_out(tournament, Instant(NOW.wall + DAY + 3 * HOUR))
    assert [row.points for row in tournament.standings] == [Fraction(1, 2)] * 4
    assert tournament.round == 2


def test_a_no_show_forfeits_whatever_the_computer_made_of_the_seat_and_may_come_back():
    tournament = started(4, System.SWISS, "yams")
    tournament.rounds = 3
    (match,) = open_all(tournament)
    absent = match.people[0]
    seating.leave(match, absent.id)
    finish(tournament, match, 40, 30, 20, 10)
    assert tournament.fixtures[0].places == (None, 1, 2, 3)
    assert not tournament.has(absent.id)
    rules.join(tournament, absent)
    assert tournament.has(absent.id)


def test_a_round_robin_drops_a_no_show_only_the_second_time():
    tournament, still_in = started(4, System.ROUND_ROBIN), []
    for match in [each for each in open_all(tournament) if 0 in each.series.entrants][:2]:
        seating.leave(match, 100)
        finish(tournament, match, 1, 0)
        still_in.append(tournament.has(100))
    assert still_in == [True, False]


@pytest.mark.parametrize(("is_from_earlier_release", "buchholz"), [(False, 0.5), (True, 0)])
def test_a_tournament_keeps_the_tie_breaks_that_it_began_with(is_from_earlier_release, buchholz):
    """After one round, a bye is a game against half a point by FIDE's rules, and was worth nothing before."""
    stored = msgspec.to_builtins(started(3, System.SWISS))
    if is_from_earlier_release:
        del stored["follows_fide"]
    tournament = msgspec.convert(stored, Tournament)
    finish(tournament, *open_all(tournament), 1, 0)
    assert [row.buchholz for row in tournament.standings if row.entrant == 2] == [buchholz]


def test_whoever_never_moved_gets_no_medal_and_the_next_move_up():
    tournament = started(4, System.ROUND_ROBIN)
    for match in open_all(tournament):
        for player in match.players:
            player.has_acted = player.person.id != 100
        finish(tournament, match, *(-entrant for entrant in match.series.entrants))
    assert [row.entrant for row in tournament.standings] == [0, 1, 2, 3]
    assert [row[:2] for row in tournament.medallists(3)] == [(1, 1), (2, 2), (3, 3)]
    assert "`1.` **P** · 3 · made no move" in board.scoreboard(tournament, NOW).text


@pytest.mark.parametrize(("have_moved", "places"), [(True, (2, 1)), (False, (None, 1))])
def test_withdrawing_is_a_forfeit_only_until_both_have_moved(have_moved, places):
    tournament = started(4, System.SWISS)
    match, _ = open_all(tournament)
    for player in match.players:
        player.has_acted = have_moved
    rules.withdraw(tournament, match.people[0].id, NOW)
    seating.resign(match, match.people[0].id, NOW)
    FORMAT.matches.score(tournament, match, 1, NOW)
    assert tournament.fixtures[0].places == places


def test_somebody_who_was_removed_cannot_come_back():
    tournament = started(4, System.SWISS)
    rules.remove(tournament, 100, NOW)
    with pytest.raises(Refusal, match="closed"):
        rules.join(tournament, Person(100, "P"))


def test_a_larger_table_is_corrected_one_winner_at_a_time():
    tournament = started(4, System.ROUND_ROBIN, "yams")
    finish(tournament, *open_all(tournament), 40, 30, 20, 10)
    (fixture,) = tournament.fixtures
    rulings.rule(tournament, 0, Act.WIN, fixture.table[2], NOW)
    assert fixture.places == (2, 3, 1, 4)
    rulings.rule(tournament, 0, Act.FORFEIT, fixture.table[0], NOW)
    assert fixture.places == (None, 2, 1, 3)


def test_a_knockout_result_stands_once_its_winner_has_played_on():
    tournament = started(4, System.KNOCKOUT)
    for _ in range(2):
        for match in open_all(tournament):
            finish(tournament, match, 1, 0)
    with pytest.raises(Refusal, match="too-late"):
        rulings.rule(tournament, 0, Act.WIN, 3, NOW)


def test_with_too_few_it_does_not_start_by_itself():
    tournament = signed_up(2, System.SWISS)
    FORMAT.run_out(tournament, NOW)
    assert "did not start" in board.scoreboard(tournament, NOW).text
    assert FORMAT.is_over(tournament)


@pytest.mark.parametrize(
    ("system", "game_id"),
    [
        (System.SWISS, "kems"),
        (System.KNOCKOUT, "chess"),
        (System.KNOCKOUT, "president"),
        (System.ROUND_ROBIN, "kems"),
    ],
)
@pytest.mark.parametrize("name", ["*_" * 16, "🎲" * 32], ids=["markup", "emoji"])
def test_every_message_fits_with_128_long_names(system, game_id, name):
    """A message that Discord would refuse cannot be built."""
    tournament = signed_up(128, system, game_id, name)
    with pytest.raises(Refusal, match="full"):
        rules.join(tournament, Person(1, "One more"))
    assert "Entered: 128" in board.scoreboard(tournament, NOW).text
    panels.removal_panel(tournament, Words())
    rules.start(tournament, NOW, quick=True)
    for number in range(5):
        rulings.rule(tournament, number, Act.DRAW, tournament.fixtures[number].table[0], NOW)
    for tournament.stage in (Stage.PLAYING, Stage.FINISHED):
        for tournament.language in LANGUAGES:
            message = board.scoreboard(tournament, NOW, [10**18] * rules.MOST_CALLED)
            board.standings_page(tournament, 1, tournament.language)
            panels.organiser_panel(tournament, 1, tournament.language)
        picture = [block for block in message.blocks if isinstance(block, Picture)][-1]
        width, height = Image.open(io.BytesIO(picture.draw())).size
        assert height <= width


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("18:00", "2026-03-28T18:00+02:00"),
        ("9:30", "2026-03-29T09:30+03:00"),
        ("in 90 minutes", "2026-03-28T13:30+02:00"),
        ("3 zile", "2026-03-31T12:00+03:00"),
        ("2026-04-01 20:15", "2026-04-01T20:15+03:00"),
        *(
            (bad, None)
            for bad in ("25:00", "0d", "91d", "2026-01-01 10:00", "9999-12-31 23:59", "2 months", "")
        ),
    ],
)
def test_a_start_is_read_in_the_organisers_time_zone(typed, expected):
    now = datetime(2026, 3, 28, 12, tzinfo=ZoneInfo("Europe/Bucharest"))
    if expected:
        assert moment(typed, now).isoformat(timespec="minutes") == expected
    else:
        with pytest.raises(Refusal, match="moment"):
            moment(typed, now)
