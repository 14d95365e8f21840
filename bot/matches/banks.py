"""Charging a duel's clock.

A person pays from when their position was shown until Discord stamped their press. What lies outside that
is the bot's own delay, and costs them nothing.
"""

from bot.matches.bank_state import Reading, Run
from bot.matches.model import Match
from bot.matches.outbox import Outbox, Showing
from bot.matches.time import SECOND
from games.core.types import Result, Seat, ranked
from games.opponents.base import Level

PRESS_UNDER_WAY = 2 * SECOND
"""How long after a bank is empty its flag waits, for a press that was made in time."""
MOVES_TO_GO = 20
"""A computer spreads its bank over so many moves."""
_THINKING_TIME = {Level.HARD: SECOND, Level.NORMAL: SECOND // 4}
_WEAKER = {Level.HARD: Level.NORMAL, Level.NORMAL: Level.EASY}


def switch_on(match: Match) -> None:
    """Start the side of the seat that is awaited, if one is."""
    if banks := match.banks:
        banks.left = banks.left or [banks.control.bank] * len(match.players)
        banks.run = next((Run(seat, match.version) for seat in match.awaited), None)


def switch_off(match: Match, at: int) -> None:
    """Stop the side that is running, and charge it up to a running time."""
    if (banks := match.banks) and (run := banks.run):
        banks.left[run.seat], banks.run = left_at(match, run.seat, at), None


def count_action(match: Match, seat: Seat) -> None:
    """Note what a seat has left after its action. One that ends its move earns the increment."""
    if banks := match.banks:
        game, state = match.game, match.state
        if seat not in game.waiting_for(state):
            banks.left[seat] += banks.control.increment
        banks.readings.append(Reading(seat, banks.left[seat]))


def go_back(match: Match, log_length: int) -> None:
    """Set both banks to what they held when the log was that long."""
    if banks := match.banks:
        del banks.readings[log_length:]
        latest = dict(banks.readings)
        banks.left = [latest.get(seat, banks.control.bank) for seat in range(len(match.players))]


def left_at(match: Match, seat: Seat, at: int) -> int:
    """What a seat has left at a running time."""
    banks, player = match.banks, match.players[seat]
    assert banks is not None
    left = banks.left[seat]
    if not (banks.run and banks.run.seat == seat):
        return left
    used = max(0, at - player.waiting_from - match.time_away(player, player.waiting_from, at))
    if player.is_computer:
        # It thinks no longer than that, so the rest was spent waiting for the machine.
        return left - min(used, _time_for_move(match, seat))
    return max(0, left - used) if banks.run.is_shown and not player.unreachable else left


def is_waiting_to_show(match: Match) -> bool:
    """Whether a side is switched on, but has yet to be shown its position."""
    return bool(match.banks and match.banks.run and not match.banks.run.is_shown)


def showing_of(match: Match, posts: Outbox, now: int, *, is_all_shown: bool) -> Showing | None:
    """What delivery is to note, if the side that is switched on has only now been shown its position."""
    run = match.banks.run if match.banks else None
    if not run or (posts.showing and posts.showing.version >= run.version):
        return None
    if not (person := match.players[run.seat].holder):
        return None
    table = posts.places[posts.place_of(person.id)].table
    return Showing(run.version, now) if is_all_shown or (table and table.revision >= run.version) else None


def start_charging(match: Match, showing: Showing | None) -> None:
    """Take over from delivery when the position was shown, if it has been."""
    run = match.banks.run if match.banks else None
    if run and not run.is_shown and showing and showing.version >= run.version:
        player = match.players[run.seat]
        run.is_shown, player.waiting_from = True, max(player.waiting_from, showing.at)


def result_of_flag(match: Match, seat: Seat) -> Result:
    """A loss for the seat whose time is up, or a draw if the other could never have won."""
    is_lost = match.game.can_win(match.state, 1 - seat)
    return ranked((), [is_lost and each != seat for each in range(len(match.players))])


def level_within_clock(match: Match, seat: Seat) -> Level:
    """A computer's own level, or a quicker one when it is short of time."""
    level = match.players[seat].level
    while match.banks and _THINKING_TIME.get(level, 0) > _time_for_move(match, seat):
        level = _WEAKER[level]
    return level


def _time_for_move(match: Match, seat: Seat) -> int:
    assert match.banks is not None
    left = match.banks.left[seat]
    return min(left // MOVES_TO_GO + match.banks.control.increment, left // 2)
