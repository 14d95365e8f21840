"""What happens to a lobby when time passes."""

from bot.matches import lobby, turns
from bot.matches.lobby_state import Form
from bot.matches.model import Cause, Match
from bot.matches.time import HOUR, Instant


def lobby_expiry(match: Match) -> int:
    """One turn for the host to come back, and one more for the others to start without them."""
    return match.changed_at + max(HOUR, 2 * lobby.patience(match))


def starts_at(match: Match) -> int | None:
    """When a full table starts by itself. Somebody alone with computers keeps nobody waiting."""
    is_full = len(match.players) == match.game.players[-1] and len(match.phones) > 1
    if not is_full or not lobby.is_ready(match) or match.lobby.form is Form.SIDE_BY_SIDE:
        return None
    return (match.lobby.full_since or match.changed_at) + lobby.patience(match)


def due_at(match: Match) -> int:
    return starts_at(match) or lobby_expiry(match)


def run_out(match: Match, now: Instant, seed: bytes | None) -> None:
    """Carry out whatever is due. Only given a `seed` can the match start."""
    if seed and (at := starts_at(match)) and at <= now.running:
        lobby.begin_if_ready(match, seed, now)
    elif lobby_expiry(match) <= now.running:
        turns.close(match, Cause.EXPIRY, now)
