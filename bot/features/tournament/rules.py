"""What entrants and organisers may do to a tournament."""

from collections.abc import Mapping
from typing import Any

from bot.features.tournament import matches, rounds
from bot.features.tournament.model import (
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    Act,
    Fixture,
    Ruling,
    Stage,
    System,
    Tournament,
)
from bot.features.tournament.pairing.model import DUEL
from bot.matches.people import NOBODY, Person
from bot.matches.time import Instant
from bot.series.model import Entrant, Format, MatchRules, Trophy
from games.core.options import complete
from games.core.types import Refusal

PODIUM = 3
MOST_CALLED = 12


def join(tournament: Tournament, person: Person) -> None:
    """Enter, or come back after withdrawing. A latecomer to a Swiss plays from the next round."""
    tournament.require(Stage.SIGNING_UP, Stage.PLAYING)
    own = tournament.find(person.id)
    if own in tournament.people:
        raise Refusal("tournament-entered")
    if own is not None and own in tournament.may_return:
        tournament.bring_back(own)
        tournament.entrants[own].person = person
    elif own is not None or not tournament.takes_entries:
        raise Refusal("tournament-closed")
    elif len(tournament.entrants) >= MOST_PEOPLE:
        raise Refusal("tournament-full", limit=MOST_PEOPLE)
    else:
        tournament.entrants.append(Entrant(person))


def withdraw(tournament: Tournament, person_id: int, now: Instant) -> None:
    """Take a person out. They forfeit the matches that they are in, and their results stay."""
    _take_out(tournament, person_id)
    rounds.go_on(tournament, now)


def _take_out(tournament: Tournament, person_id: int) -> list[Fixture]:
    """Returns the fixtures that they forfeit."""
    tournament.require(Stage.SIGNING_UP, Stage.PLAYING)
    own = tournament.find(person_id)
    if own is None or own not in tournament.people:
        raise Refusal("tournament-not-entered")
    if tournament.stage is Stage.SIGNING_UP:
        del tournament.entrants[own]
        return []
    tournament.entrants[own].gone = True
    fixtures = [each for each in tournament.under_way.values() if own // tournament.side_size in each.table]
    for fixture in fixtures:
        rounds.forfeit(fixture, [own])
    return fixtures


def erase(tournament: Tournament, person_id: int, now: Instant) -> None:
    if tournament.has(person_id) and not tournament.is_over:
        withdraw(tournament, person_id, now)
    if (own := tournament.find(person_id)) is not None:
        tournament.entrants[own].person = NOBODY
    if tournament.host_id == person_id:
        tournament.host_id = NOBODY.id


def set_option(tournament: Tournament, name: str, value: str) -> None:
    tournament.options[name] = complete(tournament.game.options, {name: value})[name]


def start(tournament: Tournament, now: Instant, *, quick: bool) -> None:
    tournament.require(Stage.SIGNING_UP)
    if (missing := FEWEST_PEOPLE - len(tournament.entrants)) > 0:
        raise Refusal("tournament-too-few", missing=missing)
    if len(tournament.entrants) % tournament.side_size:
        tournament.entrants.append(Entrant())
    tournament.stage, tournament.quick, tournament.started_at = Stage.PLAYING, quick, now.wall
    tournament.follows_fide = tournament.table_sizes == DUEL
    # Enough for one side alone to have won every match.
    tournament.rounds = tournament.rounds or (len(tournament.sides) - 1).bit_length()
    if tournament.system is System.ROUND_ROBIN:
        rounds.schedule_round_robin(tournament)
    rounds.go_on(tournament, now)


def cancel(tournament: Tournament) -> None:
    tournament.require(Stage.SIGNING_UP, Stage.PLAYING)
    rounds.end(tournament, Stage.CANCELLED)


def remove(tournament: Tournament, person_id: int, now: Instant) -> None:
    """Withdraw somebody as the organiser. Once it has started, they cannot come back."""
    for fixture in _take_out(tournament, person_id):
        fixture.ruled = True
    if (own := tournament.find(person_id)) is not None:
        tournament.removed.append(own)
        tournament.rulings.append(Ruling(Act.REMOVAL, (own // tournament.side_size,)))
    rounds.go_on(tournament, now)


def deadline(tournament: Tournament) -> int | None:
    if tournament.stage is not Stage.PLAYING:
        return None if tournament.is_over else tournament.starts_at
    times = (
        time for each in tournament.under_way.values() for time in (each.opens_at, rounds.given_up_at(each))
    )
    return min(filter(None, times), default=None)


def run_out(tournament: Tournament, now: Instant) -> None:
    if tournament.stage is Stage.PLAYING:
        rounds.lapse(tournament, now)
    elif tournament.stage is Stage.SIGNING_UP and tournament.starts_at <= now.running:
        tournament.mark_scoreboard_stale()
        if len(tournament.entrants) < FEWEST_PEOPLE:
            rounds.end(tournament, Stage.TOO_FEW)
        else:
            tournament.announcements += 1
            start(tournament, now, quick=tournament.quick)


def _to_call(tournament: Tournament) -> list[int]:
    """Those on the podium. Until the end, each match calls its own players."""
    on_podium, here = (
        tournament.people_of(row.entrant for row in tournament.medallists(PODIUM)),
        tournament.people,
    )
    return [entrant for entrant in on_podium if entrant in here][:MOST_CALLED]


def _export(tournament: Tournament, entrant: int) -> Mapping[str, Any]:
    side = entrant // tournament.side_size
    return {
        "game": tournament.game_id,
        "system": tournament.system,
        "withdrawn": tournament.entrants[entrant].gone and entrant not in tournament.absent,
        "absent": entrant in tournament.absent,
        "removed": entrant in tournament.removed,
        "results": [
            {
                "round": each.round,
                "match": each.match_id or None,
                "place": each.places[each.table.index(side)],
            }
            for each in tournament.fixtures
            if each.places and side in each.table
        ],
    }


def _trophy(tournament: Tournament) -> Trophy:
    scope = tournament.game.variant(tournament.options)
    return Trophy(tournament.winners, scope, tournament.system, tournament.name)


FORMAT = Format(
    series_type=Tournament,
    is_over=lambda tournament: tournament.is_over,
    matches=MatchRules(
        to_open=matches.to_open,
        new_match=matches.new_match,
        opened=matches.opened,
        not_opened=matches.not_opened,
        score=matches.score,
    ),
    deadline=deadline,
    run_out=run_out,
    news=lambda tournament: tournament.announcements,
    to_call=_to_call,
    erase=erase,
    export=_export,
    trophy=_trophy,
)
