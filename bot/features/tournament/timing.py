"""A pace or a clock, and a length of round, that fit each other."""

from bot.features.tournament.model import Tournament
from bot.matches.people import Pace
from bot.matches.time import DAY, HOUR, MINUTE, SECOND
from bot.matches.time_control import TimeControl

MOST_DAYS_A_ROUND = 90
MOVES_A_ROUND = 60
"""For each side, with all of its time used. Few duels are longer, and fewer still use it all."""
LIVE_ROUND = 3 * HOUR
_DAYS = {Pace.DAILY: 14, Pace.THREE_DAYS: 30, Pace.RELAXED: 60, Pace.NONE: 30}
_DAYS_OF_A_DUEL = {Pace.DAILY: 60, Pace.THREE_DAYS: 90, Pace.RELAXED: 90, Pace.NONE: 60}


def usual_clock(pace: Pace, days: int | None) -> TimeControl:
    """The clock for duels in a server with this pace, or a shorter one if a round has only so many days."""
    if pace.is_live:
        return TimeControl(10 * MINUTE, 5 * SECOND)
    is_slower = pace in (Pace.THREE_DAYS, Pace.RELAXED)
    usual = TimeControl(7 * DAY, DAY) if is_slower else TimeControl(3 * DAY, 12 * HOUR)
    if days is None or _time_needed(usual) <= days * DAY:
        return usual
    # Each side has half of the round, and gets half of that move by move.
    quarter = days * DAY // 4
    return TimeControl(quarter, quarter // MOVES_A_ROUND)


def _time_needed(clock: TimeControl) -> int:
    return 2 * (clock.bank + MOVES_A_ROUND * clock.increment)


def set_timing(tournament: Tournament, speed: Pace | TimeControl, days: int | None) -> None:
    """Without `days`, a round is long enough for its matches. It ends sooner once they have."""
    clock = speed if isinstance(speed, TimeControl) else None
    pace = speed.pace if isinstance(speed, TimeControl) else speed
    tournament.pace, tournament.time_control, tournament.days = pace, clock, days
    if days:
        tournament.round_time = days * DAY
    elif clock:
        tournament.round_time = max(_time_needed(clock), LIVE_ROUND)
    elif pace.is_live:
        tournament.round_time = LIVE_ROUND
    else:
        tournament.round_time = (_DAYS_OF_A_DUEL if tournament.game.duel else _DAYS)[pace] * DAY
