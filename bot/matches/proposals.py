"""What needs the table's consent."""

from collections.abc import Sequence

from bot.matches import clocks, seating, turns
from bot.matches.model import Attendance, Cause, Match, Motion, Phase, Proposal
from bot.matches.people import Person
from bot.matches.time import Instant
from games.core.playthrough import Entry
from games.core.types import Refusal, Seat


def motions_for(match: Match, seat: Seat) -> list[Motion]:
    """What a seated person may propose now."""
    playing = match.phase is Phase.PLAYING
    duel = playing and match.game.duel
    possible = {
        Motion.DRAW: duel and all(player.is_here for player in match.players),
        Motion.TAKE_BACK: duel and match.players[seat].last_choice is not None,
        Motion.PAUSE: playing,
        Motion.ABANDON: match.phase in seating.UNDER_WAY,
    }
    return [motion for motion, allowed in possible.items() if allowed]


def undecided(match: Match) -> list[Seat]:
    """Whose consent is missing. The absent have no say, unless everyone is absent."""
    assert match.proposal is not None
    people = match.people
    present = [seat for seat in people if match.players[seat].attendance is not Attendance.AWAY]
    return [seat for seat in present or people if people[seat].id not in match.proposal.agreed]


def propose(
    match: Match, person: Person, motion: Motion, log: Sequence[Entry], now: Instant, vacancy: Seat = 0
) -> None:
    match.require(*seating.UNDER_WAY)
    if motion is Motion.TAKE_SEAT and vacancy == seating.left_seat(match, person.id):
        seating.come_back(match, person, now)
        return
    if motion is Motion.TAKE_SEAT:
        seat = vacancy
        if seat not in seating.vacancies(match, person.id):
            raise Refusal("no-vacancy")
    else:
        seat = match.seat_of(person.id)
        turns.welcome(match, seat, person, now)
        if motion not in motions_for(match, seat):
            raise Refusal("cannot-propose")
    standing = match.proposal
    if standing and standing.motion is motion and motion in (Motion.DRAW, Motion.PAUSE, Motion.ABANDON):
        standing.agreed.append(person.id)
    elif standing and motion is Motion.TAKE_SEAT:
        raise Refusal("proposal-open")
    else:
        turns.drop_proposal(match)
        match.proposal = Proposal(motion, person, seat, match.version, [person.id])
    _carry_if_agreed(match, log, now)


def vote(
    match: Match, person: Person, version: int, agrees: bool, log: Sequence[Entry], now: Instant
) -> None:
    proposal = match.proposal
    if proposal is None or proposal.version != version:
        raise Refusal("proposal-gone")
    if not agrees and person.id == proposal.by.id:
        turns.drop_proposal(match, "withdrawn")
        return
    seat = match.seat_of(person.id)
    if agrees and person.id in proposal.agreed:
        raise Refusal("already-agreed")
    turns.welcome(match, seat, person, now)
    if agrees:
        proposal.agreed.append(person.id)
        _carry_if_agreed(match, log, now)
    else:
        turns.drop_proposal(match, "declined", seat)


def _carry_if_agreed(match: Match, log: Sequence[Entry], now: Instant) -> None:
    proposal = match.proposal
    if proposal is None or undecided(match):
        return
    match.proposal = None
    match proposal.motion:
        case Motion.DRAW:
            seating.agree_draw(match, now)
        case Motion.TAKE_BACK:
            turns.take_back(match, proposal.seat, log, now)
        case Motion.PAUSE:
            clocks.pause(match, Cause.AGREEMENT, now)
        case Motion.ABANDON:
            turns.close(match, Cause.AGREEMENT, now)
        case Motion.TAKE_SEAT:
            seating.take_seat(match, proposal.seat, proposal.by, now)
