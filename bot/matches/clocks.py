"""What happens to a match when time passes."""

from bot.matches import banks, chores, cut_off, lobby_clock, orders, together, turns
from bot.matches.fairness import is_rated_duel
from bot.matches.model import Attendance, Cause, Match, Phase, Player
from bot.matches.people import PRESENT_FOR, TURN_TIME, Pace
from bot.matches.time import MINUTE, SECOND, Instant
from games.core.timing import CLOCK, TICK, stamped
from games.core.types import Seat

MISSES_TO_LOSE_SEAT = 3
"""At a slow table. At a live one the others are sitting there, and one is enough."""
UNWATCHED_AFTER = 3 * MINUTE
"""When a table that runs by itself stops for want of a press."""
TIME_TO_CUT_IN = 6 * SECOND
"""How long a computer holds back while a person could act out of turn."""


def deadline(match: Match, player: Player) -> int | None:
    """When a player's time is up. For one who is overdue, it is when the match is paused."""
    if match.phase is not Phase.PLAYING or not player.turn or player.is_computer or match.pace is Pace.NONE:
        return None
    if player.unreachable:
        return None
    return player.waiting_from + match.time_away(player, player.waiting_from) + time_for_turn(match)


def time_for_turn(match: Match) -> int:
    """What an awaited person has: their pace's time, or under a clock all of their bank."""
    if match.banks and match.banks.run:
        return match.banks.left[match.banks.run.seat]
    return TURN_TIME[match.pace]


def _times_out_at(match: Match, player: Player) -> int | None:
    limit = deadline(match, player)
    return limit + banks.PRESS_UNDER_WAY if limit is not None and match.banks else limit


def nearest_deadline(match: Match, player: Player) -> int | None:
    """By when a player must really move: their own deadline, or the end of the match's round."""
    return min(filter(None, (deadline(match, player), match.last_moment)), default=None)


def computer_time(match: Match, seat: Seat) -> int:
    """From when the computer in an awaited seat may act."""
    turn_began = match.players[seat].waiting_from
    onlookers = [match.players[other] for other in match.actors if other not in match.awaited]
    watched = any(player.is_here and player.seen_at + PRESENT_FOR > turn_began for player in onlookers)
    return turn_began + TIME_TO_CUT_IN if watched else 0


def contenders(match: Match) -> list[Player]:
    """The people's seats that are still in the game, whoever plays them now."""
    out = match.game.out(match.state)
    return [
        player
        for seat, player in enumerate(match.players)
        if player.person and player.attendance is not Attendance.RESIGNED and seat not in out
    ]


def due_at(match: Match, now: Instant, computers_in: int) -> int | None:
    """When the match next needs the scheduler, which leaves ready computers alone for `computers_in`."""
    if match.uncounted:
        return now.running
    last_moment = match.last_moment if match.is_open else None
    times = (
        _next_event(match, now, computers_in),
        together.due_at(match, now),
        _holiday_end(match),
        last_moment,
    )
    return min(filter(None, times), default=None)


def _next_event(match: Match, now: Instant, computers_in: int) -> int | None:
    if match.phase is Phase.LOBBY:
        return lobby_clock.due_at(match)
    if match.phase is not Phase.PLAYING:
        return _first_return(match)
    times = [_times_out_at(match, player) for player in match.players]
    for seat in match.awaited:
        times += [chores.due_at(match, seat, now), orders.due_at(match, seat)]
        if match.players[seat].is_computer:
            ready_at = computer_time(match, seat)
            times.append(ready_at if ready_at > now.running else now.running + computers_in)
    if (tick_at := match.game.next_tick(match.state)) is not None:
        times.append(max(now.running, tick_at - now.downtime) if contenders(match) else now.running)
    return min((time for time in times if time is not None), default=None)


def _holiday_end(match: Match) -> int | None:
    """When the first of the holidays that the table shows is over."""
    ends = map(match.away_until, match.players) if match.is_open and match.has_started else ()
    return min((end for end in ends if end > match.changed_at), default=None)


def _first_return(match: Match) -> int | None:
    """When an autopilot ends in a match that is paused for want of people."""
    if match.phase is not Phase.PAUSED or match.cause is not Cause.NOBODY_THERE:
        return None
    flying = [player for player in match.players if player.attendance is Attendance.AUTOPILOT]
    return min((player.autopilot_until for player in flying), default=None)


def restart(match: Match, seat: Seat, since: int) -> None:
    """Let a seat's clock begin again at `since`, unless it began later."""
    player = match.players[seat]
    if deadline(match, player) is not None and player.waiting_from < since:
        player.waiting_from = since
        match.mark_table_stale()


def run_out(match: Match, now: Instant, *, is_shown: bool = True, seed: bytes | None = None) -> None:
    """Carry out whatever is due. A timed game goes on only while its latest table `is_shown`."""
    if match.phase is Phase.LOBBY:
        lobby_clock.run_out(match, now, seed)
    if match.is_open and 0 < match.last_moment <= now.running:
        _end_on_last_day(match, now)
    if (holiday_end := _holiday_end(match)) is not None and holiday_end <= now.running:
        match.mark_table_stale()
    if (back_at := _first_return(match)) is not None and back_at <= now.running:
        resume(match, now)
    if match.phase is not Phase.PLAYING:
        return
    turns.play_what_needs_nobody(match, now)
    for seat, player in enumerate(match.players):
        if (limit := _times_out_at(match, player)) is not None and limit <= now.running:
            _time_out(match, seat, now)
    tick_at = match.game.next_tick(match.state)
    if tick_at is not None and tick_at <= now.wall and (watchers := contenders(match)):
        last_sign = max(match.resumed_at, *(player.seen_at for player in watchers))
        if last_sign + UNWATCHED_AFTER < now.running:
            pause(match, Cause.NOBODY_THERE)
        elif is_shown:
            tick(match, now.wall, now)


def _end_on_last_day(match: Match, now: Instant) -> None:
    if match.has_table:
        turns.finish(match, cut_off.decide(match, now.running), Cause.LAST_DAY, now)
    else:
        turns.close(match, Cause.LAST_DAY, now)


def tick(match: Match, stamp: int, now: Instant) -> None:
    match.ticked_at = stamp
    turns.play(match, CLOCK, stamped(TICK, stamp), now)


def _time_out(match: Match, seat: Seat, now: Instant) -> None:
    player = match.players[seat]
    if banks.is_waiting_to_show(match):
        player.waiting_from = now.running
        return
    if match.banks:
        turns.end_on_time(match, seat, now)
        return
    if chores.throw_ahead(match, now):
        return
    if orders.spares(match, seat):
        restart(match, seat, now.running)
        return
    if player.overdue:
        pause(match, Cause.NOBODY_THERE)
        return
    if is_rated_duel(match):
        player.clock = player.clock.run_out_in_duel(match.version, now.running)
        match.note("time-up", seat)
        return
    player.clock = player.clock.run_out()
    if match.pace.is_live or player.missed >= MISSES_TO_LOSE_SEAT:
        player.attendance = Attendance.AWAY
    match.note("timed-out" if player.is_here else "covered" if match.pace.is_live else "gone-away", seat)


def is_covered(match: Match, seat: Seat) -> bool:
    """Whether a computer has a seat at a live table, until its person presses again."""
    is_away = match.players[seat].attendance is Attendance.AWAY
    return is_away and match.pace.is_live and match.phase is Phase.PLAYING


def take_attendance(match: Match, now: Instant) -> None:
    """End the autopilots whose time is up, and pause a match that only computers would play."""
    if match.phase is not Phase.PLAYING:
        return
    for player in match.players:
        if player.attendance is Attendance.AUTOPILOT and (
            player.autopilot_until <= now.running or is_rated_duel(match)
        ):
            player.attendance, player.waiting_from = Attendance.HERE, now.running
            match.mark_table_stale()
    if contenders(match) and not any(player.is_here for player in match.players):
        pause(match, Cause.NOBODY_THERE)


def pause(match: Match, cause: Cause, now: Instant | None = None) -> None:
    """A duel's clock is charged up to `now`. Without it the turn so far is free, as nobody is to blame."""
    banks.switch_off(match, now.running if now else 0)
    match.phase, match.cause = Phase.PAUSED, cause
    match.mark_table_stale()


def resume(match: Match, now: Instant) -> None:
    cut_off.excuse_pause(match)
    match.phase, match.cause, match.resumed_at = Phase.PLAYING, None, now.running
    turns.open_turns(match, now)
    match.mark_table_stale()
