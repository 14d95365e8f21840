"""The moves that need no decision, which the bot makes for those who are not there."""

from bot.matches.model import Match, Phase
from bot.matches.time import Instant
from games.core.types import Action, Seat

ROUNDS_A_PRESS = 5
"""In a game of pure luck, how many rounds a press stands for while everyone else is away."""


def could_apply(match: Match) -> bool:
    """Whether a table has chores. In a hand, having no choice is a secret, and a duel's play themselves."""
    game = match.game
    return match.takes_help and not match.pace.is_live and not (match.has_hands or game.timer or game.duel)


def applies(match: Match) -> bool:
    return match.chores and could_apply(match) and not match.is_live


def chore_of(match: Match, seat: Seat) -> Action | None:
    """The only action of an awaited person's seat, which nobody is called for."""
    if not (match.players[seat].is_here and seat in match.awaited and applies(match)):
        return None
    legal = match.game.legal(match.state, seat)
    return legal[0] if len(legal) == 1 else None


def due_at(match: Match, seat: Seat, now: Instant) -> int | None:
    """When the bot does a seat's chore, as things stand."""
    if chore_of(match, seat) is None:
        return None
    if match.players[seat].throws_ahead:
        return now.running
    if match.game.pure_luck and not _is_holding_somebody_up(match, now):
        # Or the whole match would play itself as soon as everyone had looked away.
        return None
    return match.players[seat].present_until


def _is_holding_somebody_up(match: Match, now: Instant) -> bool:
    return any(
        player.is_here and (player.present_until > now.running or seat not in match.awaited)
        for seat, player in enumerate(match.players)
    )


def throw_ahead(match: Match, now: Instant, presser: Seat | None = None) -> bool:
    """Let a press, or without one a deadline, stand for several rounds of pure luck. Says whether it does."""
    if match.phase is not Phase.PLAYING or not (match.game.pure_luck and applies(match)):
        return False
    others = [player for seat, player in enumerate(match.players) if player.is_here and seat != presser]
    stands_for_more = bool(others) and all(player.present_until <= now.running for player in others)
    for seat, player in enumerate(match.players):
        player.throws_ahead = (
            ROUNDS_A_PRESS - (seat == presser or seat not in match.awaited)
        ) * stands_for_more
    return stands_for_more
