"""A duel's clock in words."""

from bot.matches import banks
from bot.matches.model import Cause, Match
from bot.matches.time import DAY, HOUR, MINUTE, SECOND, Instant
from bot.screens.message import timestamp
from bot.screens.words import Words
from games.core.types import Seat


def pace_name(match: Match, words: Words) -> str:
    """How much time people have: the match's clock, or else its pace."""
    control = match.time_control
    return words("clock-name", clock=str(control)) if control else words(f"pace-{match.pace}")


def bank(match: Match, seat: Seat, words: Words, now: Instant) -> str | None:
    """What a seat has left. While that runs, it is a timestamp, which Discord counts down by itself."""
    if not match.banks:
        return None
    player = match.players[seat]
    is_running = seat in match.awaited and not (player.is_computer or player.unreachable)
    time = timestamp(now.on_the_wall(flag_at(match, seat, now))) if is_running else None
    return words("clock-standing", time=time or _span(match.banks.left[seat], words))


def flag_at(match: Match, seat: Seat, now: Instant) -> int:
    """When a running bank is empty. One that waits to be shown starts with the message being drawn."""
    holiday = match.time_away(match.players[seat], now.running)
    return now.running + holiday + banks.left_at(match, seat, now.running)


def why_drawn(match: Match, words: Words) -> str | None:
    is_drawn = match.cause is Cause.FLAG and match.result and len(set(match.result.places)) == 1
    return words("flag-is-draw") if is_drawn else None


def _span(time: int, words: Words) -> str:
    if time >= DAY:
        return words("clock-days", days=time // DAY, hours=time % DAY // HOUR)
    minutes, seconds = time % HOUR // MINUTE, time % MINUTE // SECOND
    return f"{time // HOUR}:{minutes:02}:{seconds:02}" if time >= HOUR else f"{minutes}:{seconds:02}"
