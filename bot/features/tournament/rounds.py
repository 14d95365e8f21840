"""How a tournament moves on by itself: walkovers, the next round, replays and the end."""

from collections import Counter
from collections.abc import Iterable

from bot.features.tournament.model import Fixture, Stage, System, Tournament
from bot.features.tournament.pairing import knockout, round_robin, swiss
from bot.features.tournament.pairing.knockout import Heat
from bot.features.tournament.pairing.model import Places
from bot.matches.time import HOUR, SECOND, Instant

ROUNDS_AT_ONCE = 3
"""Of a round robin. At a live pace it is one match at a time, with whoever is free."""
FIRST_TABLES, LATER_TABLES, PAUSE = 8, 4, 5 * SECOND
"""So many matches open at once. The others follow as if all had come a few at a time, with pauses."""
WAIT_FOR_RESULT = 3 * HOUR
"""After its last moment. A match that has not reported by then is damaged or gone."""


def go_on(tournament: Tournament, now: Instant) -> None:
    """Carry out all that follows from the results so far."""
    while tournament.stage is Stage.PLAYING:
        for fixture in tournament.under_way.values():
            _walk_over(tournament, fixture)
        if tournament.system is System.ROUND_ROBIN:
            _release_for_those_with_room(tournament, now)
        if tournament.under_way:
            _space_out(tournament, now)
            return
        if heats := next_round(tournament):
            tournament.announcements += bool(tournament.fixtures)
            for fixture in _add_round(tournament, heats):
                release(tournament, fixture, now)
        else:
            end(tournament, Stage.FINISHED)


def _space_out(tournament: Tournament, now: Instant) -> None:
    """Open matches about as fast as a channel takes their tables, and let them end as far apart.

    Otherwise their deliveries would time out in its queue, and hold up those of other channels.
    """
    due = [
        each for each in tournament.under_way.values() if not (each.match_id or each.opens_at or each.refused)
    ]
    for index, fixture in enumerate(due[FIRST_TABLES:]):
        wait = (FIRST_TABLES + index) // LATER_TABLES * PAUSE
        fixture.opens_at, fixture.last_moment = now.running + wait, fixture.last_moment + wait


def end(tournament: Tournament, stage: Stage) -> None:
    tournament.stage = stage
    tournament.announcements += stage is Stage.FINISHED


def schedule_round_robin(tournament: Tournament) -> None:
    for tables in round_robin.schedule(tournament.sides, tournament.table_sizes):
        _add_round(tournament, map(Heat, tables))


def next_round(tournament: Tournament) -> list[Heat]:
    sides, sizes = tournament.sides_left, tournament.table_sizes
    if tournament.system is System.KNOCKOUT:
        return knockout.next_round(sides, tournament.heats, sizes)
    if tournament.system is System.SWISS and tournament.round < tournament.rounds:
        return [Heat(table) for table in swiss.next_round(sides, tournament.outcomes, sizes)]
    return []


def _add_round(tournament: Tournament, heats: Iterable[Heat]) -> list[Fixture]:
    number = tournament.fixtures[-1].round + 1 if tournament.fixtures else 1
    added = [Fixture(number, board, heat.table, through=heat.through) for board, heat in enumerate(heats, 1)]
    tournament.fixtures += added
    return added


def release(tournament: Tournament, fixture: Fixture, now: Instant) -> None:
    # An empty heat only keeps its place in the bracket.
    if fixture.table:
        fixture.last_moment = now.running + tournament.round_time
        _walk_over(tournament, fixture)


def _release_for_those_with_room(tournament: Tournament, now: Instant) -> None:
    """Begin each fixture whose sides all have room for it, whatever its round."""
    most = 1 if tournament.pace.is_live else ROUNDS_AT_ONCE
    busy = Counter(side for fixture in tournament.under_way.values() for side in fixture.table)
    for fixture in tournament.fixtures:
        if not (fixture.last_moment or fixture.places) and all(busy[side] < most for side in fixture.table):
            release(tournament, fixture, now)
            busy.update(fixture.table if fixture.is_under_way else ())


def _walk_over(tournament: Tournament, fixture: Fixture) -> None:
    """Decide a fixture that is a bye, or has no two sides left."""
    if not fixture.match_id:
        entrants = (each for side in fixture.table for each in tournament.members(side))
        forfeit(fixture, (each for each in entrants if tournament.entrants[each].gone))
    if len(tournament.sides_in(fixture)) < 2:
        fixture.places = level(tournament, fixture)


def forfeit(fixture: Fixture, entrants: Iterable[int]) -> None:
    fixture.forfeits = tuple(sorted({*fixture.forfeits, *entrants}))


def level(tournament: Tournament, fixture: Fixture) -> Places:
    """A draw among those who have not forfeited."""
    sides = tournament.sides_in(fixture)
    return tuple(1 if side in sides else None for side in fixture.table)


def replay_if_drawn(tournament: Tournament, fixture: Fixture, now: Instant) -> None:
    """A knockout replays a draw once, with a round's time for it."""
    if tournament.system is not System.KNOCKOUT or not fixture.heat.must_replay:
        return
    if sum((each.round, each.board) == (fixture.round, fixture.board) for each in tournament.fixtures) == 1:
        last_moment = now.running + tournament.round_time
        replay = Fixture(fixture.round, fixture.board, fixture.heat.replayed().table)
        replay.last_moment, replay.through, replay.forfeits = last_moment, fixture.through, fixture.forfeits
        tournament.fixtures.append(replay)


def given_up_at(fixture: Fixture) -> int:
    """When a fixture counts as drawn, if its match has not opened or not reported."""
    return fixture.last_moment + (WAIT_FOR_RESULT if fixture.match_id else 0)


def lapse(tournament: Tournament, now: Instant) -> None:
    """Let the matches that have waited open, and give up those whose time has passed."""
    for fixture in tournament.under_way.values():
        if given_up_at(fixture) <= now.running:
            fixture.places = level(tournament, fixture)
            tournament.mark_scoreboard_stale()
        if fixture.opens_at <= now.running:
            fixture.opens_at = 0
    go_on(tournament, now)
