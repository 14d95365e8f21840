"""Ratscrew for people who are not there together: each pair is settled by private reaction tests."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.cards.ratscrew_pile import Attempt, Fault, Layout, Took, settle, turn_card
from games.core.cards import ACE, RANK_CODES
from games.core.chance import Chance, shuffled
from games.core.seats import add, put
from games.core.types import Action, Event, Seat, Step

CHOICES = 8
"""Enough that a blind press does worse than an honest one, even among four players."""
EARLIEST_MS = 500
"""The test has to reach the player, be read, and the answer come back."""
LATEST_MS = 10_000
"""So a test that is left open, and finished by a stand-in, cannot win."""

BEGIN: Action = "begin"
HIT = "hit"


class Collected(Event, frozen=True, tag="collected"):
    """How many cards each seat took in on the way to the next pair, told once rather than pile by pile."""

    counts: tuple[int, ...]

    @property
    def gains(self) -> dict[Seat, int]:
        return {seat: count for seat, count in enumerate(self.counts) if count}


class Trial(Struct, frozen=True, omit_defaults=True):
    """One seat's reaction test: to find the wanted rank among several."""

    began_at: int
    ranks: tuple[int, ...]
    wanted: int
    attempt: Attempt | None = None


class Duel(Struct, frozen=True, omit_defaults=True, tag="duel", tag_field="slaps"):
    layout: Layout
    trials: tuple[Trial | None, ...]


def hit_on(rank: int) -> Action:
    return f"{HIT}:{RANK_CODES[rank]}"


def run_to_pair(layout: Layout, attempts: Sequence[Attempt] = ()) -> Step[Duel]:
    """Settle the top card, and turn more until there is a pair or the match is over."""
    layout, first = settle(layout, attempts)
    counts, others = (0,) * len(layout.stacks), []
    while not layout.over:
        layout = turn_card(layout)
        if layout.is_pair:
            break
        layout, settled = settle(layout)
        for event in settled:
            if isinstance(event, Took):
                counts = add(counts, event.seat, event.count)
            else:
                others.append(event)
    collected = [Collected(counts)] if any(counts) else []
    return Step(Duel(layout, (None,) * len(layout.stacks)), [*first, *collected, *others])


def unanswered(state: Duel) -> tuple[Seat, ...]:
    answered = {attempt.seat for attempt in _attempts(state)}
    return tuple(seat for seat in state.layout.playing if seat not in answered)


def legal(state: Duel, seat: Seat) -> tuple[Action, ...]:
    trial = state.trials[seat]
    return (BEGIN,) if trial is None else tuple(map(hit_on, trial.ranks))


def press(state: Duel, seat: Seat, action: Action, at: int, chance: Chance) -> Step[Duel]:
    trial = state.trials[seat]
    if trial is None:
        ranks = shuffled(chance, range(2, ACE + 1))[:CHOICES]
        trial = Trial(at, ranks, ranks[chance.below(CHOICES)])
    else:
        ms = at - trial.began_at
        trial = replace(trial, attempt=Attempt(seat, ms, _fault(ms, right=action == hit_on(trial.wanted))))
    state = replace(state, trials=put(state.trials, seat, trial))
    return Step(state) if unanswered(state) else run_to_pair(state.layout, _attempts(state))


def _fault(ms: int, *, right: bool) -> Fault | None:
    if ms < EARLIEST_MS:
        return "early"
    if ms > LATEST_MS:
        return "slow"
    return None if right else "wrong"


def _attempts(state: Duel) -> list[Attempt]:
    return [trial.attempt for trial in state.trials if trial and trial.attempt]
