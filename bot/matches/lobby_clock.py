"""What happens to a lobby when time passes."""

from bot.matches import turns
from bot.matches.model import Cause, Match
from bot.matches.people import Pace
from bot.matches.time import DAY, HOUR, Instant


def lobby_expiry(match: Match) -> int:
    return match.changed_at + (HOUR if match.pace is Pace.LIVE else 2 * DAY)


def due_at(match: Match) -> int:
    return lobby_expiry(match)


def run_out(match: Match, now: Instant, seed: bytes | None) -> None:
    """Carry out whatever is due. Only given a `seed` can the match start."""
    if lobby_expiry(match) <= now.running:
        turns.close(match, Cause.EXPIRY, now)
