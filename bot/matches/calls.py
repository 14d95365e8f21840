"""Who is owed a notification, and when."""

from enum import StrEnum
from typing import NamedTuple

from bot.matches import clocks
from bot.matches.model import Cause, Match, Phase, Player
from bot.matches.people import TURN_TIME, Notify, Pace, Preferences
from bot.matches.posts import Posts
from bot.matches.time import DAY, MINUTE, Instant
from games.core.types import Seat

BEFORE_QUIET_HOURS = 5 * MINUTE

# In `Posts.called`, beside the turns' own numbers.
_OVER, _HOMELESS = -1, -2


class Why(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    OVER = "over"
    HOMELESS = "homeless"
    """The table has lost its channel, which only a DM can say."""


class Call(NamedTuple):
    seat: Seat
    at: int
    """In running time."""
    why: Why


def calls(match: Match, posts: Posts, now: Instant) -> list[Call]:
    """Each person's next notification: one when a turn comes, one before it runs out, and one at the end."""
    owed = []
    for seat, person in match.people.items():
        if match.players[seat].is_computer or person.preferences.notify is Notify.SILENT:
            continue
        times = _times(match, posts, seat, person.preferences, now)
        # Where a call and its reminder are both due, the reminder stands for both.
        if due := sorted(times, key=lambda why: (times[why], why is not Why.REMINDER)):
            owed.append(Call(seat, times[due[0]], due[0]))
    return owed


def due_calls(match: Match, posts: Posts, now: Instant) -> list[Call]:
    return [call for call in calls(match, posts, now) if call.at <= now.running]


def mark_called(match: Match, posts: Posts, seat: Seat, why: Why = Why.TURN) -> None:
    posts.called[seat] = _occasion(match, match.players[seat])
    if why is Why.REMINDER:
        posts.reminded[seat] = posts.called[seat]


def name_of(match: Match, call: Call) -> str:
    """The same for as long as the call is owed, and for no other."""
    return f"{call.seat}:{call.why}:{_occasion(match, match.players[call.seat])}"


def _occasion(match: Match, player: Player) -> int:
    if not match.is_open:
        return _OVER
    if match.phase is Phase.PLAYING:
        return player.turn
    return _HOMELESS if match.cause is Cause.CHANNEL_LOST else 0


def _times(match: Match, posts: Posts, seat: Seat, preferences: Preferences, now: Instant) -> dict[Why, int]:
    player = match.players[seat]
    occasion, times = _occasion(match, player), {}

    def awake(at: int) -> int:
        return preferences.awake_from(now.on_the_wall(max(at, now.running))) - now.downtime

    if occasion and posts.called.get(seat) != occasion and (first := _first_call(match, player, now)):
        times[first[0]] = awake(first[1])
    if posts.reminded.get(seat) != occasion and (limit := clocks.deadline(match, player)) is not None:
        at = limit - TURN_TIME[match.pace] // 4
        if awake(at) >= limit:
            at = preferences.quiet_from(now.on_the_wall(at)) - now.downtime - BEFORE_QUIET_HOURS
        if awake(at) < limit:
            times[Why.REMINDER] = awake(at)
    return times


def _first_call(match: Match, player: Player, now: Instant) -> tuple[Why, int] | None:
    """Someone who was just here sees the table change, and is called only if they then stay away."""
    watching_until = 0 if player.missed else player.seen_at + clocks.PRESENT_FOR
    if match.cause is Cause.CHANNEL_LOST:
        return Why.HOMELESS, 0
    if match.pace is Pace.LIVE and player.has_acted and not player.missed:
        return None
    if match.is_open:
        return Why.TURN, watching_until
    # A game night calls its guests itself.
    is_news = match.has_started and not match.night and now.wall < match.ended_at + DAY
    return (Why.OVER, 0) if is_news and watching_until < match.changed_at else None
