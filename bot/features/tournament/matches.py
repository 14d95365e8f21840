"""Opening a tournament's matches, and taking in their results."""

from bot.features.tournament import rounds
from bot.features.tournament.model import Fixture, Stage, System, Tournament
from bot.features.tournament.pairing.model import Places
from bot.matches import turns
from bot.matches.model import Attendance, Cause, Match, Player, SeriesSlot, Subtitle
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
    key = "tournament-table-named" if tournament.name else f"tournament-table-{tournament.system}"
    match.subtitle = Subtitle(key, {"name": tournament.name, "round": fixture.round})
    return turns.started(match, {**tournament.options, LENGTH.name: length}, seed, now)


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
    fixture.opens_at = now.running + (2 * MINUTE if tournament.pace.is_live else HOUR)


def fixture_of(tournament: Tournament, match: Match) -> Fixture | None:
    """The fixture that a match was opened for, unless another match has taken its place."""
    fixture = match.series and tournament.fixtures[match.series.number]
    return fixture if fixture and fixture.match_id == match.id else None


def score(tournament: Tournament, match: Match, channel_id: int, now: Instant) -> None:
    """Take in a match that is over. One without a result is a draw, and a no-show is paired no more."""
    fixture = fixture_of(tournament, match)
    if match.series is None or fixture is None or tournament.stage is Stage.CANCELLED:
        raise Refusal("tournament-stale")
    seats = _own_seats(tournament, match, match.series)
    moved = {each // tournament.side_size for each, seat in seats.items() if match.players[seat].has_acted}
    idle = tuple(side for side in fixture.table if side not in moved)
    if fixture.places:
        _note_who_played(fixture, idle)
        return
    for entrant, seat in seats.items():
        if _never_came(match, seat) and not tournament.entrants[entrant].gone:
            _note_absence(tournament, fixture, entrant)
    playing = {entrant: seat for entrant, seat in seats.items() if entrant not in fixture.forfeits}
    fixture.places = _places(tournament, fixture, match, playing)
    # It is no fault of the winner's if the others resigned before there was a move to make.
    winner = fixture.table[fixture.places.index(1)] if fixture.places.count(1) == 1 else None
    fixture.idle = tuple(side for side in idle if side != winner or match.cause is not Cause.RESIGNATION)
    if match.cause is not Cause.LAST_DAY:
        rounds.replay_if_drawn(tournament, fixture, now)
    if tournament.lost and channel_id != tournament.channel_id:
        tournament.move_to(channel_id, now)
        tournament.announcements += 1
    rounds.go_on(tournament, now)


def is_overturned(tournament: Tournament, fixture: Fixture, match: Match) -> bool:
    """Whether a fixture's sides stand in another order than its match put them in."""

    def order(places: Places) -> Places:
        return renumbered(tuple(place or len(places) + 1 for place in places))

    assert match.series is not None
    played = _places(tournament, fixture, match, _own_seats(tournament, match, match.series))
    return order(played) != order(fixture.places)


def _own_seats(tournament: Tournament, match: Match, slot: SeriesSlot) -> dict[int, Seat]:
    """By entrant, the seats that nobody else has taken over."""
    return {
        entrant: seat
        for seat, entrant in enumerate(slot.entrants)
        if entrant != NO_ENTRANT
        and (joined := tournament.entrants[entrant].person)
        and (seated := match.players[seat].person)
        and joined.id == seated.id
    }


def _note_who_played(fixture: Fixture, idle: tuple[int, ...]) -> None:
    """For a fixture that a withdrawal or a ruling decided before its match ended.

    Withdrawing from a duel in which both have moved is losing a game, which tie-breaks tell from a forfeit.
    """
    if len(fixture.table) == 2 and fixture.places.count(None) == 1 and not (idle or fixture.ruled):
        fixture.places = tuple(place or 2 for place in fixture.places)
    elif fixture.ruled or None in fixture.places:
        fixture.idle = idle
    else:
        raise Refusal("tournament-stale")


def _note_absence(tournament: Tournament, fixture: Fixture, entrant: int) -> None:
    # Out of a round robin, all of their later matches are lost at once, so that takes a second time.
    is_second = any(entrant in each.forfeits for each in tournament.fixtures)
    if is_second or tournament.system is not System.ROUND_ROBIN:
        tournament.entrants[entrant].gone = True
        tournament.absent.append(entrant)
    rounds.forfeit(fixture, [entrant])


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
