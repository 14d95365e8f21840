"""Play together: a slow table runs as a live one while all its people are present.

Only what is shown and who is called change. The deadlines stay the slow pace's, so going costs nothing.
"""

from bot.matches.meeting import Meeting, Stage
from bot.matches.model import Match, Phase
from bot.matches.people import PRESENT_FOR
from bot.matches.time import HOUR, Instant
from games.core.types import Refusal, Seat

WAITS_FOR = HOUR
"""How long a meeting waits for somebody who has not come, or has gone."""


def expected(match: Match) -> list[Seat]:
    """The seats that their own people still play."""
    out = match.game.out(match.state)
    return [seat for seat, player in enumerate(match.players) if player.is_here and seat not in out]


def can_propose(match: Match) -> bool:
    if match.phase is not Phase.PLAYING or match.is_live:
        return False
    return len({match.people[seat].id for seat in expected(match)}) > 1


def propose(match: Match, seat: Seat, at: int | None, now: Instant) -> None:
    """Propose a wall time, or without one now, in place of any earlier proposal."""
    if not can_propose(match):
        raise Refusal("cannot-propose")
    if at is not None and at <= now.wall:
        raise Refusal("time-passed")
    match.meeting = Meeting(
        by=seat,
        at=at or now.wall,
        stage=Stage.PLANNED if at else Stage.NOW,
        agreed=_with_phone(match, seat),
        version=match.version,
        calls_from=now.running,
        ends_at=0 if at else now.running + WAITS_FOR,
    )


def answer(match: Match, seat: Seat, at: int, *, agrees: bool) -> None:
    """Say yes or no to the meeting at `at`, or change one's mind. The proposer's no withdraws it."""
    meeting = match.meeting
    if meeting is None or meeting.at != at:
        raise Refusal("proposal-gone")
    seats = _with_phone(match, seat)
    meeting.agreed = [each for each in meeting.agreed if each not in seats]
    meeting.declined = [each for each in meeting.declined if each not in seats]
    (meeting.agreed if agrees else meeting.declined).extend(seats)
    is_wanted = set(expected(match)) - {*_with_phone(match, meeting.by), *meeting.declined}
    if meeting.by in meeting.declined or not is_wanted:
        match.meeting = None
        match.note("meeting-off", seat)


def _with_phone(match: Match, seat: Seat) -> list[Seat]:
    """A seat and the others on its phone, who come and go together."""
    person = match.players[seat].holder
    return match.seats_of(person.id) if person else [seat]


def undecided(match: Match) -> list[Seat]:
    meeting = match.meeting
    if meeting is None or meeting.stage not in (Stage.PLANNED, Stage.NOW):
        return []
    return [seat for seat in expected(match) if seat not in (*meeting.agreed, *meeting.declined)]


def _all_present(match: Match, now: Instant) -> bool:
    return all(match.players[seat].present_until > now.running for seat in expected(match))


def is_asked(match: Match, seat: Seat) -> bool:
    """Whether a seat is owed a call to answer."""
    return _has_not_looked(match, seat) and seat in undecided(match)


def is_summoned(match: Match, seat: Seat) -> bool:
    """Whether a seat is owed the call that it has agreed to."""
    meeting = match.meeting
    if meeting is None or meeting.stage is not Stage.GATHERING:
        return False
    return seat in meeting.agreed and _has_not_looked(match, seat)


def _has_not_looked(match: Match, seat: Seat) -> bool:
    return match.meeting is not None and match.players[seat].seen_at < match.meeting.calls_from


def due_at(match: Match, now: Instant) -> int | None:
    """When the meeting next changes by itself."""
    if (meeting := match.meeting) is None:
        return None
    if meeting.stage is Stage.PLANNED:
        return meeting.at - now.downtime
    return _goes_at(match) if meeting.stage is Stage.LIVE else meeting.ends_at


def _goes_at(match: Match) -> int | None:
    """When somebody counts as gone. Only an awaited person can, as the others have nothing to press."""
    awaited = [player for seat in match.awaited if not (player := match.players[seat]).is_computer]
    return min((max(each.seen_at, each.waiting_from) + PRESENT_FOR for each in awaited), default=None)


def follow(match: Match, now: Instant) -> None:
    """Begin or end the meeting, or let the table go live or slow, by the time and by who is present."""
    if (meeting := match.meeting) is None:
        return
    before, is_due = meeting.stage, (at := due_at(match, now)) is not None and at <= now.running
    can_play = match.phase is Phase.PLAYING and len(expected(match)) > 1
    # After a long outage, a call for a time that is well past would only wake people.
    if before is Stage.PLANNED and is_due and now.wall < meeting.at + WAITS_FOR:
        meeting.stage, meeting.ends_at = Stage.GATHERING, now.running + WAITS_FOR
        meeting.version, meeting.calls_from = match.version, now.running
    elif before is Stage.LIVE and (is_due or not can_play):
        meeting.stage, meeting.ends_at, meeting.calls_from = Stage.GATHERING, now.running + WAITS_FOR, 0
    elif is_due:
        match.meeting = None
    elif before is not Stage.PLANNED and can_play and _all_present(match, now):
        meeting.stage = Stage.LIVE
    if match.meeting is None or meeting.stage is not before:
        match.mark_table_stale()
