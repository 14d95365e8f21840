"""Who has won a match that its series cannot wait for any longer."""

from bot.matches.model import Cause, Match, Phase
from bot.matches.stopwatch import Stopwatch
from games.core.types import Result, ranked


def note_awaited(match: Match, now: int) -> None:
    """From now on, count the time against those whom the match waits for, if it could be cut off."""
    if match.last_moment:
        watch = match.stopwatch or Stopwatch((0,) * len(match.players), now)
        match.stopwatch = watch.switched_to(match.awaited, now)


def excuse_pause(match: Match) -> None:
    """Count the time since the last move against nobody, unless the match was paused for want of a move."""
    if match.stopwatch and match.phase is Phase.PAUSED and match.cause is not Cause.NOBODY_THERE:
        match.stopwatch = Stopwatch(match.stopwatch.used, match.stopwatch.since)


def decide(match: Match, now: int) -> Result:
    """By the game's score. Where it has none, or that is level, whoever has used more time is behind."""
    game, seats = match.game, range(len(match.players))
    so_far = game.standings(match.state) if game.standings else Result((), (1,) * len(seats))
    excuse_pause(match)
    # A match of an earlier release has no stopwatch until its next move, and only this turn is known.
    watch = match.stopwatch or Stopwatch((0,) * len(seats), 0, tuple(game.waiting_for(match.state)))
    match.stopwatch = watch.switched_to((), now)
    used = match.stopwatch.used
    if game.teams:
        used = tuple(sum(used[seat % 2 :: 2]) for seat in seats)
    return ranked(so_far.scores, [(-so_far.places[seat], -used[seat]) for seat in seats])
