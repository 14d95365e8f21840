"""Time as data. In a timed game every action ends in `@` and the millisecond at which it was made."""

from games.core.types import Action, Seat

CLOCK: Seat = -1
"""Who acts when time itself moves a game on."""

TICK: Action = "tick"


def stamped(action: Action, at_ms: int) -> Action:
    return f"{action}@{at_ms}"


def unstamped(action: Action) -> tuple[Action, int]:
    """An action without its stamp, and the stamp, which is 0 where there is none."""
    bare, _, stamp = action.rpartition("@")
    return (bare, int(stamp)) if bare and stamp.isdecimal() and len(stamp) < 20 else (action, 0)
