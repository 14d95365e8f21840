"""Ratscrew at a live table: the clock turns the cards, and the earliest stamp takes a pair.

The table is a run of numbered *frames*, each showing a new card or a pile just taken. A slap is aimed at the
frame that was showing when it was made, and is only noted until the next tick, so that the order of
arrival decides nothing.
"""

from msgspec import Struct
from msgspec.structs import replace

from games.cards.ratscrew_pile import Attempt, Layout, burn, settle, turn_card
from games.core.types import Action, Event, Seat, Step

PACE_MS = 2000
SLAP_MS = PACE_MS + 500
"""A slap counts until the next card would have reached the players, so the wait on a pair is no clue."""
PAIR_MS = SLAP_MS + 900
"""A pair lies longer, for slaps that were made in time and are still on their way."""
STALLED_MS = 3000
"""A tick that is later than this means that nobody could have been playing."""

READY: Action = "ready"
SLAP = "slap"


class Resumed(Event, frozen=True, tag="resumed"):
    pass


class Slap(Struct, frozen=True):
    at: int
    seat: Seat
    frame: int


class Live(Struct, frozen=True, omit_defaults=True, tag="live", tag_field="slaps"):
    layout: Layout
    unready: tuple[Seat, ...] = ()
    frame: int = 0
    shown_at: int = 0
    noted: tuple[Slap, ...] = ()
    may_be_late: tuple[Seat, ...] = ()
    """Whose slap on the frame before, a card that made no pair, would still be a false one."""


def slap_on(frame: int) -> Action:
    return f"{SLAP}:{frame}"


def legal(state: Live, seat: Seat) -> tuple[Action, ...]:
    if state.unready:
        return (READY,)
    late = (slap_on(state.frame - 1),) if seat in state.may_be_late else ()
    return (slap_on(state.frame), *late, SLAP)


def aim(state: Live, action: Action, at: int) -> Action:
    """Turn a bare slap into one on the frame that was showing at that millisecond."""
    if action != SLAP:
        return action
    return slap_on(state.frame + min(0, (at - state.shown_at) // PACE_MS))


def has_slapped(state: Live, seat: Seat | None) -> bool:
    return any(slap.seat == seat and slap.frame == state.frame for slap in state.noted)


def next_tick(state: Live) -> int | None:
    if state.unready or state.layout.over:
        return None
    return state.shown_at + (PAIR_MS if state.layout.is_pair else PACE_MS)


def press(state: Live, seat: Seat, action: Action, at: int) -> Step[Live]:
    if action == READY:
        unready = tuple(other for other in state.unready if other != seat)
        return Step(replace(state, unready=unready, shown_at=max(state.shown_at, at)))
    action = aim(state, action, at)
    if action not in legal(state, seat):
        return Step(state)
    slap = Slap(at, seat, int(action.partition(":")[2]))
    return Step(replace(state, noted=(*state.noted, slap)))


def tick(state: Live, at: int) -> Step[Live]:
    if at - (next_tick(state) or 0) > STALLED_MS:
        return Step(Live(state.layout, frame=state.frame + 1, shown_at=at), [Resumed()])
    layout = state.layout
    events: list[Event] = []
    attempts = []
    for (seat, frame), slapped_at in _first_slaps(state).items():
        if frame == state.frame and layout.is_pair:
            ms = slapped_at - state.shown_at
            attempts.append(Attempt(seat, ms, "slow" if ms > SLAP_MS else None))
        elif frame < state.frame or layout.pile:
            layout, burned = burn(layout, seat)
            events += burned
    layout, settled = settle(layout, attempts)
    just_taken = bool(state.layout.pile) and not layout.pile
    if not (just_taken or layout.over):
        layout = turn_card(layout)
    shown = Live(layout, frame=state.frame + 1, shown_at=at, may_be_late=_yet_to_slap_falsely(state))
    return Step(shown, [*events, *settled])


def _first_slaps(state: Live) -> dict[tuple[Seat, int], int]:
    """When each seat first slapped each frame, earliest first. Pressing again changes nothing."""
    first: dict[tuple[Seat, int], int] = {}
    for slap in sorted(state.noted, key=lambda slap: (slap.at, slap.seat)):
        first.setdefault((slap.seat, slap.frame), slap.at)
    return first


def _yet_to_slap_falsely(state: Live) -> tuple[Seat, ...]:
    if state.layout.is_pair or not state.layout.pile:
        return ()
    return tuple(seat for seat in state.layout.playing if not has_slapped(state, seat))
