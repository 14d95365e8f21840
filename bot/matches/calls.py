"""Who is owed a notification, and when."""

from enum import StrEnum
from typing import NamedTuple

from bot.matches import chores, clocks, nudges, orders, proposals, together
from bot.matches.model import Cause, Match, Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Notify, Pace, Preferences
from bot.matches.time import DAY, MINUTE, Instant
from games.core.types import Seat

BEFORE_QUIET_HOURS = 5 * MINUTE

# In `Outbox.called`, beside the turns' own numbers.
_OVER, _CHANNEL_LOST = -1, -2
_QUESTIONS = -10
"""Counting down from here, the version of a question that a seat is to answer."""


class CallReason(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    PROPOSAL = "proposal"
    TIME_UP = "time-up"
    """The other side of a rated duel has run out of time."""
    INVITED = "invited"
    """To play together."""
    MEETING = "meeting"
    """The time to play together has come."""
    NUDGE = "nudge"
    COVERED = "covered"
    """A computer has taken their seat at a live table."""
    OVER = "over"
    CHANNEL_LOST = "homeless"
    """The table has lost its channel, which only a DM can say."""


class Call(NamedTuple):
    seat: Seat
    at: int
    """When it is due, in running time."""
    why: CallReason


def calls(match: Match, posts: Outbox, now: Instant) -> list[Call]:
    """Each person's next notification: one when a turn comes, one before it runs out, and one at the end."""
    owed, awaited = [], match.awaited
    for seat, person in match.phones.items():
        seats = {seat, *(each for each in match.seats_of(person.id) if each in awaited)}
        if person.preferences.notify is Notify.SILENT or (
            all(_needs_nothing(match, each) for each in seats) and not _question(match, seat)
        ):
            continue
        times = _times(match, posts, seat, person.preferences, now)
        # Where a call and its reminder are both due, the reminder stands for both.
        if due := sorted(times, key=lambda why: (times[why], why is not CallReason.REMINDER)):
            owed.append(Call(seat, times[due[0]], due[0]))
    return owed


def _needs_nothing(match: Match, seat: Seat) -> bool:
    is_spared = chores.chore_of(match, seat) is not None or orders.spares(match, seat)
    return match.players[seat].is_computer or is_spared


def due_calls(match: Match, posts: Outbox, now: Instant) -> list[Call]:
    return [call for call in calls(match, posts, now) if call.at <= now.running]


def untold(match: Match, posts: Outbox) -> list[Seat]:
    """The awaited seats that could not be told of their turn."""
    return [
        seat
        for seat in match.awaited
        if posts.unreached.get(seat) == (call_number := call_number_of(match, seat))
        or (posts.failures and posts.called.get(seat) != call_number)
    ]


def call_number_of(match: Match, seat: Seat) -> int:
    """A number for what a seat would be called for now, which changes when another call is owed; else 0."""
    if not match.is_open:
        return _OVER
    if question := _question(match, seat):
        return _QUESTIONS - question[1]
    if match.phase is Phase.PLAYING:
        return match.players[seat].turn
    return _CHANNEL_LOST if match.cause is Cause.CHANNEL_LOST else 0


def _question(match: Match, seat: Seat) -> tuple[CallReason, int] | None:
    """What a seat has to answer apart from its turn, and the version at which that came up."""
    if match.proposal and match.cause is not Cause.CHANNEL_LOST and seat in proposals.undecided(match):
        return CallReason.PROPOSAL, match.proposal.version
    if match.meeting and together.is_summoned(match, seat):
        return CallReason.MEETING, match.meeting.version
    if match.meeting and together.is_asked(match, seat):
        return CallReason.INVITED, match.meeting.version
    if clocks.is_covered(match, seat):
        return CallReason.COVERED, 0
    if (nudged := nudges.version_of(match, seat)) and not _needs_nothing(match, seat):
        return CallReason.NUDGE, nudged
    overdue = [each.overdue for other, each in enumerate(match.players) if each.overdue and other != seat]
    return (CallReason.TIME_UP, overdue[0]) if overdue and match.phase is Phase.PLAYING else None


def _times(
    match: Match, posts: Outbox, seat: Seat, preferences: Preferences, now: Instant
) -> dict[CallReason, int]:
    player = match.players[seat]
    call_number, times = call_number_of(match, seat), {}

    if call_number and posts.called.get(seat) != call_number and (first := _first_call(match, seat, now)):
        # Whoever has agreed to a time wants to be called then, whatever their quiet hours.
        is_urgent = first[0] is CallReason.MEETING
        times[first[0]] = now.running if is_urgent else awake_from(first[1], preferences, now)
    is_reminded = player.overdue or posts.reminded.get(seat) in (call_number, player.turn)
    is_owed = _has_reminders(match) and not is_reminded and clocks.deadline(match, player)
    if is_owed and (limit := clocks.nearest_deadline(match, player)):
        # Only a series' last day is worth a reminder in the middle of a holiday.
        back_at = match.away_until(player)
        meant_for = max(limit - clocks.time_for_turn(match) // 4, back_at if back_at < limit else 0)
        if at := reminder_time(meant_for, limit, preferences, now):
            times[CallReason.REMINDER] = at
    return times


def _has_reminders(match: Match) -> bool:
    """Not where seconds count: the new message would move the buttons from under a player's thumb."""
    return not (match.pace is Pace.FAST or (match.banks and match.pace.is_live))


def awake_from(at: int, preferences: Preferences, now: Instant) -> int:
    """The first running time from `at` that is neither past nor in a person's quiet hours."""
    return preferences.awake_from(now.on_the_wall(max(at, now.running))) - now.downtime


def reminder_time(at: int, deadline: int, preferences: Preferences, now: Instant) -> int | None:
    """When a reminder that is meant for `at` goes out: before the quiet hours, if after them is too late."""
    if awake_from(at, preferences, now) >= deadline:
        at = preferences.quiet_from(now.on_the_wall(at)) - now.downtime - BEFORE_QUIET_HOURS
    at = awake_from(at, preferences, now)
    return at if at < deadline else None


def _first_call(match: Match, seat: Seat, now: Instant) -> tuple[CallReason, int] | None:
    """Why and when a seat is first called. Someone who was just here is called only if they stay away."""
    player = match.players[seat]
    watching_until = 0 if player.missed or nudges.version_of(match, seat) else player.present_until
    if match.cause is Cause.CHANNEL_LOST:
        return CallReason.CHANNEL_LOST, 0
    if match.is_live and player.has_acted and not player.missed and not _question(match, seat):
        return None
    if match.is_open:
        return (_question(match, seat) or (CallReason.TURN,))[0], max(
            watching_until, match.away_until(player)
        )
    # A series calls its entrants itself.
    is_news = match.has_started and not match.series and now.wall < match.ended_at + DAY
    return (CallReason.OVER, 0) if is_news and watching_until < match.changed_at else None
