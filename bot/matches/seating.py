"""Coming and going once a match has started."""

from msgspec.structs import replace

from bot.matches import clocks, lobby, turns
from bot.matches.fairness import is_rated_duel
from bot.matches.model import Assist, Attendance, Cause, Help, Match, Phase
from bot.matches.people import Pace, Person, Preferences
from bot.matches.prepared import PreparedMoves
from bot.matches.time import Instant
from bot.matches.turn_clock import TurnClock
from games.core.types import Refusal, Result, Seat, ranked

UNDER_WAY = (Phase.PLAYING, Phase.PAUSED)
_SHOWN_PREFERENCES = ("text_only", "away_until", "mutes_talk")
"""Those that change what the table shows."""


def resign(match: Match, person_id: int, now: Instant, named: Seat | None = None) -> None:
    """Give up. While others play on, a computer sees the seat out."""
    match.require(*UNDER_WAY)
    _vacate(match, match.seat_of(person_id, named), Attendance.RESIGNED)
    staying = [player for player in match.players if player.attendance is not Attendance.RESIGNED]
    if len(staying) == 1 or not match.people:
        turns.finish(match, _level(match), Cause.RESIGNATION, now)


def leave(match: Match, person_id: int) -> None:
    """Hand a phone's seats to computers. The last person keeps theirs, so that the match can be resumed."""
    match.require(*UNDER_WAY)
    match.seat_of(person_id)
    is_last = len(match.phones) == 1
    for seat in match.seats_of(person_id):
        if is_last:
            match.players[seat].attendance = Attendance.AWAY
        else:
            _vacate(match, seat, Attendance.LEFT)


def _vacate(match: Match, seat: Seat, attendance: Attendance) -> None:
    player = match.players[seat]
    player.attendance, player.prepared, player.overdue = attendance, PreparedMoves(), 0
    turns.drop_proposal(match)
    match.note(attendance.value, seat)
    lobby.replace_absent_host(match)


def left_seat(match: Match, person_id: int) -> Seat | None:
    """The seat that a person has left, while a computer still holds it."""
    for seat, player in enumerate(match.players):
        if player.attendance is Attendance.LEFT and player.person and player.person.id == person_id:
            return seat
    return None


def come_back(match: Match, person: Person, now: Instant) -> None:
    """Take one's seats again, and resume the match if it is paused."""
    match.require(*UNDER_WAY)
    while (seat := left_seat(match, person.id)) is not None:
        player = match.players[seat]
        # They have had help only if a computer has chosen for them since their own last move.
        player.hinted |= any(index >= (player.last_choice or 0) for index in player.made_for)
        turns.welcome(match, seat, person, now)
    turns.welcome(match, match.seat_of(person.id), person, now)
    if match.phase is Phase.PAUSED:
        clocks.resume(match, now)


def may_win_by_forfeit(match: Match, seat: Seat) -> bool:
    if match.phase is not Phase.PLAYING or len(match.players) != 2 or not match.players[seat].is_here:
        return False
    other = match.players[1 - seat]
    return bool(other.overdue) or other.attendance in (Attendance.AWAY, Attendance.LEFT)


def give_time(match: Match, person: Person, now: Instant) -> None:
    """Let the other side of a rated duel, whose time is up, have another turn's time."""
    seat = match.seat_of(person.id)
    if not (may_win_by_forfeit(match, seat) and (other := match.players[1 - seat]).overdue):
        raise Refusal("cannot-claim")
    turns.welcome(match, seat, person, now)
    other.clock = other.clock.restarted(now.running)
    match.note("more-time", seat)


def win_by_forfeit(match: Match, person_id: int, now: Instant) -> None:
    seat = match.seat_of(person_id)
    if not may_win_by_forfeit(match, seat):
        raise Refusal("cannot-claim")
    turns.finish(match, ranked((), [other == seat for other in range(2)]), Cause.FORFEIT, now)


def agree_draw(match: Match, now: Instant) -> None:
    turns.finish(match, _level(match), Cause.DRAW, now)


def _level(match: Match) -> Result:
    return Result((), (1,) * len(match.players))


def set_assist(match: Match, person: Person, assist: Assist, now: Instant) -> None:
    match.require(*UNDER_WAY)
    seat = match.seat_of(person.id)
    if assist is not Assist.OFF and match.game.timer:
        raise Refusal("no-assist")
    turns.welcome(match, seat, person, now)
    for each in match.seats_of(person.id):
        match.players[each].assist = assist


def set_autopilot(match: Match, person_id: int, duration: int, now: Instant) -> None:
    match.require(*UNDER_WAY)
    match.seat_of(person_id)
    if is_rated_duel(match):
        raise Refusal("no-autopilot")
    for seat in match.seats_of(person_id):
        player = match.players[seat]
        player.attendance, player.autopilot_until = Attendance.AUTOPILOT, now.running + duration
        match.note("autopilot", seat)


def set_chores(match: Match, person_id: int, *, done_by_bot: bool) -> None:
    match.require(*UNDER_WAY)
    seat = match.seat_of(person_id)
    if person_id != match.host_id:
        raise Refusal("not-host")
    if match.chores != done_by_bot:
        match.chores = done_by_bot
        match.note("chores-on" if done_by_bot else "chores-off", seat)


def start_clock(match: Match, person_id: int, now: Instant) -> None:
    """Give a table without a clock the slowest. Anyone there may, so that nobody can block it for good."""
    match.require(*UNDER_WAY)
    seat = match.seat_of(person_id)
    if match.pace is Pace.NONE:
        match.pace = Pace.RELAXED
        for player in match.players:
            player.waiting_from = now.running
        match.note("clock-started", seat)


def vacancies(match: Match, person_id: int) -> list[Seat]:
    """The seats that someone may ask for. Whoever has seen one hand may only have that one back."""
    if match.phase not in UNDER_WAY or not match.takes_help:
        return []
    seats = list(enumerate(match.players))
    own = [(seat, player) for seat, player in seats if player.person and player.person.id == person_id]
    if not own and (person_id in match.former_ids or match.seen_by_erased):
        return []
    return [
        seat for seat, player in own or seats if not player.person or player.attendance is Attendance.LEFT
    ]


def take_seat(match: Match, seat: Seat, person: Person, now: Instant) -> None:
    player = match.players[seat]
    if player.person and player.person.id != person.id:
        match.former_ids.append(player.person.id)
    player.person, player.attendance, player.assist = person, Attendance.HERE, Assist.OFF
    player.clock = TurnClock(now.running)
    match.note_help(Help.OTHER)
    match.note("took-seat", seat)


def preferences_in(match: Match, person_id: int) -> Preferences | None:
    """The match's copy of the settings of somebody who has a seat, has left one or is asking for one."""
    named = (*(player.person for player in match.players), match.proposal.by if match.proposal else None)
    return next((person.preferences for person in named if person and person.id == person_id), None)


def follow_preferences(match: Match, person_id: int, preferences: Preferences) -> None:
    if match.proposal and match.proposal.by.id == person_id:
        match.proposal.by = replace(match.proposal.by, preferences=preferences)
    for player in match.players:
        if player.person and player.person.id == person_id:
            old = player.person.preferences
            if any(getattr(old, name) != getattr(preferences, name) for name in _SHOWN_PREFERENCES):
                match.mark_table_stale()
            if preferences.away_from != old.away_from:
                # Only the latest holiday is kept, so the turn's start takes in the one before.
                player.waiting_from += match.time_away(player, player.waiting_from, preferences.away_from)
            player.person = replace(player.person, preferences=preferences)
