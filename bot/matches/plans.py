"""Conditional moves in a duel: lines of the other's moves, each with the reply to it."""

from collections.abc import Sequence
from typing import Any

from bot.matches.model import Match, Phase
from games.core.chance import SeededChance
from games.core.types import Action, Refusal, Seat

MOST_LINES, LONGEST_LINE = 8, 12


def can_plan(match: Match, seat: Seat) -> bool:
    is_waiting = match.phase is Phase.PLAYING and seat not in match.awaited
    return match.game.duel and is_waiting and match.takes_help


def state_after(match: Match, line: Sequence[Action]) -> Any:
    """The state that a line leads to, or a `Refusal` of its first illegal move. Duels draw no chance."""
    game, state = match.game, match.state
    for action in line:
        state = game.play(state, next(iter(game.actors(state)), 0), action, SeededChance(b"")).state
    return state


def add(match: Match, person_id: int, line: Sequence[Action]) -> None:
    player = match.players[_planning_seat(match, person_id)]
    if len(line) > LONGEST_LINE:
        raise Refusal("plan-too-long", most=LONGEST_LINE // 2)
    if not line or len(line) % 2:
        raise Refusal("plan-unanswered")
    state_after(match, line)
    prepared = player.prepared.with_line(line)
    if len(prepared.plans) > MOST_LINES:
        raise Refusal("plan-too-many", most=MOST_LINES)
    player.prepared = prepared


def sketch(match: Match, person_id: int, length: int, action: Action) -> None:
    """Add a move to the line of that `length` that a person is putting together. Each reply saves it."""
    player = match.players[_planning_seat(match, person_id)]
    if length != len(player.sketch):
        raise Refusal("stale")
    state_after(match, line := [*player.sketch, action])
    if len(line) % 2 == 0:
        add(match, person_id, line)
    player.sketch = line


def restart(match: Match, person_id: int, *, clear: bool) -> None:
    """Begin a new line, and with `clear` drop all the others."""
    player = match.players[_planning_seat(match, person_id)]
    player.sketch, player.plans = [], [] if clear else player.plans


def follow(match: Match, action: Action) -> None:
    """Keep the rest of the lines that began with the action just played."""
    for player in match.players:
        if player.plans or player.sketch:
            player.prepared = player.prepared.after(action)


def _planning_seat(match: Match, person_id: int) -> Seat:
    if not can_plan(match, seat := match.seat_of(person_id)):
        raise Refusal("cannot-queue")
    return seat
