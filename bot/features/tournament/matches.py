"""Opening a tournament's matches, and taking in their results."""

from bot.features.tournament import rounds
from bot.features.tournament.model import Fixture, Stage, System, Tournament
from bot.features.tournament.pairing.model import Places
from bot.matches import turns
from bot.matches.model import Attendance, Cause, Match, Player, SeriesSlot
from bot.matches.people import Pace
from bot.matches.results import places_of
from bot.matches.time import HOUR, MINUTE, Instant
from games.core.options import LENGTH
from games.core.types import Refusal, Seat

OPENED_AT_ONCE = 8
"""In one transaction, which every other change to the database waits for."""
NO_ENTRANT = -1
"""For the seat of a computer that only fills the table."""


def to_open(tournament: Tournament) -> list[int]:
    fixtures = tournament.under_way if tournament.stage is Stage.PLAYING else {}
    return [number for number, each in fixtures.items() if not (each.match_id or each.opens_at)][
        :OPENED_AT_ONCE
    ]


def new_match(tournament: Tournament, number: int, seed: bytes, now: Instant) -> Match:
    """The started match of a fixture. Partners sit opposite, and computers take the seats left over."""
    fixture, game = tournament.fixtures[number], tournament.game
    teams = map(tournament.members, tournament.sides_in(fixture))
    entrants = [
        NO_ENTRANT if each in fixture.forfeits else each for row in zip(*teams, strict=True) for each in row
    ]
    entrants += [NO_ENTRANT] * (game.players[0] - len(entrants))
    people = [None if each == NO_ENTRANT else tournament.entrants[each].person for each in entrants]
    length = "quick" if tournament.quick and game.has_quick else "full"
    players = [Player(person, team=seat % tournament.side_size) for seat, person in enumerate(people)]
    match = tournament.new_match(game.id, players, SeriesSlot(tournament.id, number, tuple(entrants)))
    match.hints, match.threaded, match.last_moment = False, tournament.threaded, fixture.last_moment
    return turns.started(match, {LENGTH.name: length}, seed, now)


def opened(tournament: Tournament, match: Match) -> None:
    assert match.series is not None
    fixture = tournament.fixtures[match.series.number]
    fixture.match_id = match.id
    if fixture.refused:
        tournament.mark_scoreboard_stale()


def not_opened(tournament: Tournament, number: int, now: Instant) -> None:
    """Somebody has too many open matches, so try again later. The round's last day still holds."""
    fixture = tournament.fixtures[number]
    if not fixture.refused:
        tournament.mark_scoreboard_stale()
    fixture.refused = True
    fixture.opens_at = now.running + (2 * MINUTE if tournament.pace is Pace.LIVE else HOUR)


def fixture_of(tournament: Tournament, match: Match) -> Fixture | None:
    """The fixture that a match was opened for, unless another match has taken its place."""
    fixture = match.series and tournament.fixtures[match.series.number]
    return fixture if fixture and fixture.match_id == match.id else None


def score(tournament: Tournament, match: Match, channel_id: int, now: Instant) -> None:
    """Take in a match that is over. One without a result is a draw, and a no-show is paired no more."""
    fixture = fixture_of(tournament, match)
    if match.series is None or fixture is None or fixture.places or tournament.is_over:
        raise Refusal("tournament-stale")
    seats = {entrant: seat for seat, entrant in enumerate(match.series.entrants) if entrant != NO_ENTRANT}
    for entrant, seat in list(seats.items()):
        joined, seated = tournament.entrants[entrant], match.players[seat].person
        is_own = joined.person and seated and joined.person.id == seated.id
        if is_own and _never_came(match, seat):
            # Out of a round robin, all of their later matches are lost at once, so that takes a second time.
            is_second = any(entrant in each.forfeits for each in tournament.fixtures)
            joined.gone |= is_second or tournament.system is not System.ROUND_ROBIN
            rounds.forfeit(fixture, [entrant])
        if not is_own or entrant in fixture.forfeits:
            del seats[entrant]
    fixture.places = _places(tournament, fixture, match, seats)
    if match.cause is not Cause.LAST_DAY:
        rounds.replay_if_drawn(tournament, fixture, now)
    if tournament.lost and channel_id != tournament.channel_id:
        tournament.move_to(channel_id, now)
        tournament.announcements += 1
    rounds.go_on(tournament, now)


def _never_came(match: Match, seat: Seat) -> bool:
    player = match.players[seat]
    is_absent = player.overdue or player.attendance in (Attendance.AWAY, Attendance.LEFT)
    return bool(is_absent) and not player.has_acted


def _places(tournament: Tournament, fixture: Fixture, match: Match, seats: dict[int, Seat]) -> Places:
    """Each side's place among the sides, which is that of its best person. `seats` are by entrant."""
    by_seat = places_of(match) if match.result else (1,) * len(match.players)
    best = [
        min((by_seat[seats[each]] for each in tournament.members(side) if each in seats), default=None)
        for side in fixture.table
    ]
    return renumbered(tuple(best))


def renumbered(places: Places) -> Places:
    """The same order, counted from 1 without gaps but for ties."""
    return tuple(place and 1 + sum(other < place for other in places if other) for place in places)
