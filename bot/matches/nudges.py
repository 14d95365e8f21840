"""Nudge: somebody at the table has the awaited people rung, once a turn."""

from bot.matches.model import Match, Nudge, Phase
from games.core.types import Refusal, Seat


def within_reach(match: Match, person_id: int) -> list[Seat]:
    """The awaited seats of other people, which have not been nudged in this turn."""
    if not match.calls_anybody or match.game.next_tick(match.state) is not None:
        return []
    own = match.seats_of(person_id)
    return [
        seat
        for seat in match.awaited
        if seat not in own and not match.players[seat].is_computer and not version_of(match, seat)
    ]


def nudge(match: Match, person_id: int) -> None:
    match.require(Phase.PLAYING)
    match.seat_of(person_id)
    if not (seats := within_reach(match, person_id)):
        raise Refusal("nobody-to-nudge")
    for seat in seats:
        match.players[seat].nudge = Nudge(match.players[seat].turn, match.version)


def version_of(match: Match, seat: Seat) -> int:
    """The version of the match at which a seat was nudged in the turn that it is on, or 0."""
    player = match.players[seat]
    is_current = match.phase is Phase.PLAYING and player.nudge and player.nudge.turn == player.turn
    return player.nudge.version if player.nudge and is_current else 0
