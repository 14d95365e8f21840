"""An organiser's word on a match, and what a correction changes in a knockout."""

from bot.features.tournament import rounds
from bot.features.tournament.matches import renumbered
from bot.features.tournament.model import Act, Fixture, Ruling, Stage, System, Tournament
from bot.features.tournament.pairing.model import DUEL, Places
from bot.matches.people import NOBODY
from bot.matches.time import Instant
from games.core.types import Refusal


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
    is_knockout = tournament.system is System.KNOCKOUT
    went_on, champions = fixture.heat.going_on(tournament.sides_left), tournament.winners
    if is_knockout and act is Act.WIN and fixture.places:
        _excuse_absence(tournament, fixture, side)
    if act is Act.FORFEIT and not fixture.places:
        rounds.forfeit(fixture, tournament.members(side))
    else:
        places = fixture.places or rounds.level(tournament, fixture)
        fixture.places = _ruled(places, act, fixture.table.index(side))
    if is_knockout and fixture.round < tournament.round:
        _send_on_instead(tournament, fixture, went_on, now)
    fixture.ruled = True
    tournament.rulings.append(Ruling(act, fixture.table if act is Act.DRAW else (side,), fixture.round))
    if tournament.is_over and is_knockout and (tournament.under_way or rounds.next_round(tournament)):
        tournament.stage = Stage.PLAYING
    elif tournament.is_over and tournament.winners != champions:
        tournament.announcements += 1
    rounds.go_on(tournament, now)


def _excuse_absence(tournament: Tournament, fixture: Fixture, side: int) -> None:
    """Bring back a side that is out for missing this match. One that has left cannot be sent on."""
    for entrant in tournament.members(side):
        is_excused = entrant in tournament.absent and entrant in fixture.forfeits
        if is_excused and tournament.entrants[entrant].person != NOBODY:
            tournament.bring_back(entrant)
            fixture.forfeits = tuple(each for each in fixture.forfeits if each != entrant)
    if side not in tournament.sides_left:
        raise Refusal("tournament-side-left")


def _ruled(places: Places, act: Act, seat: int) -> Places:
    """The others keep their order, so that a larger table can be put in any order, one winner at a time."""
    if act is Act.DRAW:
        return (1,) * len(places)
    changed = [place and place + 1 for place in places]
    changed[seat] = 1 if act is Act.WIN else None
    return renumbered(tuple(changed))


def _send_on_instead(tournament: Tournament, fixture: Fixture, went_on: list[int], now: Instant) -> None:
    """Seat whoever goes on after a correction, at a table of the next round that then starts again."""
    going_on = fixture.heat.going_on(tournament.sides_left)
    out, instead = set(went_on) - set(going_on), set(going_on) - set(went_on)
    if not (out or instead):
        return
    later = list(tournament.boards[fixture.round].values())
    if tournament.table_sizes == DUEL:
        changed = [later[(fixture.board - 1) // 2]]
    else:
        changed = [each for each in later if out & set(each.table)]
    is_decided = any(each.places and each.table[1:] for each in changed)
    if is_decided or fixture.round + 1 < tournament.round or not changed:
        raise Refusal("tournament-too-late")
    for each in changed:
        # Where nobody had gone on, there is no seat to take over; where nobody goes on now, one stays empty.
        seats = [instead.pop() if side in out and instead else side for side in each.table]
        each.table = tuple(side for side in seats if side not in out)
    changed[-1].table += tuple(instead)
    for each in changed:
        each.places, each.forfeits, each.match_id, each.last_moment = (), (), 0, 0
        rounds.release(tournament, each, now)
