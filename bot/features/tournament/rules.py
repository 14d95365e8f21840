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
from bot.features.tournament.pairing.model import Places
from bot.matches.people import NOBODY, Person
from bot.matches.time import Instant
from bot.series.model import Entrant, Format, MatchRules, Trophy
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
        tournament.entrants[own] = Entrant(person)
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


def start(tournament: Tournament, now: Instant, *, quick: bool) -> None:
    tournament.require(Stage.SIGNING_UP)
    if (missing := FEWEST_PEOPLE - len(tournament.entrants)) > 0:
        raise Refusal("tournament-too-few", missing=missing)
    if len(tournament.entrants) % tournament.side_size:
        tournament.entrants.append(Entrant())
    tournament.stage, tournament.quick = Stage.PLAYING, quick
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


def open_to_ruling(tournament: Tournament, round: int) -> dict[int, Fixture]:
    """A round's matches that have begun, by their number."""
    boards = tournament.boards[round - 1 : round]
    return {
        number: fixture
        for each in boards
        for number, fixture in each.items()
        if fixture.last_moment and len(fixture.table) > 1
    }


def rule(tournament: Tournament, number: int, act: Act, side: int, now: Instant) -> None:
    """Decide or correct a match as the organiser. A larger table plays on without one who forfeits."""
    tournament.require(Stage.PLAYING, Stage.FINISHED)
    fixture = tournament.fixtures[number]
    if number not in open_to_ruling(tournament, fixture.round) or side not in fixture.table:
        raise Refusal("tournament-stale")
    went_on = fixture.heat.going_on(tournament.sides_left)
    if act is Act.FORFEIT and not fixture.places:
        rounds.forfeit(fixture, tournament.members(side))
    else:
        fixture.places = _ruled(
            fixture.places or rounds.level(tournament, fixture), act, fixture.table.index(side)
        )
    if tournament.system is System.KNOCKOUT and fixture.round < tournament.round:
        _send_on_instead(tournament, fixture, went_on)
    fixture.ruled = True
    tournament.rulings.append(Ruling(act, fixture.table if act is Act.DRAW else (side,), fixture.round))
    rounds.go_on(tournament, now)


def _ruled(places: Places, act: Act, seat: int) -> Places:
    """The others keep their order, so that a larger table can be put in any order, one winner at a time."""
    if act is Act.DRAW:
        return (1,) * len(places)
    changed = [place and place + 1 for place in places]
    changed[seat] = 1 if act is Act.WIN else None
    return matches.renumbered(tuple(changed))


def _send_on_instead(tournament: Tournament, fixture: Fixture, went_on: list[int]) -> None:
    """Seat whoever goes on after a correction, at a table of the next round that then starts again."""
    going_on = fixture.heat.going_on(tournament.sides_left)
    out, instead = set(went_on) - set(going_on), set(going_on) - set(went_on)
    later = [each for each in tournament.fixtures if each.round > fixture.round and out & set(each.table)]
    if len(out) != len(instead) or len(out) != len(later) or any(each.places for each in later):
        raise Refusal("tournament-too-late")
    for each in later:
        each.table = tuple(instead.pop() if side in out else side for side in each.table)
        each.match_id = 0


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
        "withdrawn": tournament.entrants[entrant].gone,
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
    trophy=lambda tournament: Trophy(tournament.winners, tournament.game_id, tournament.system),
)
