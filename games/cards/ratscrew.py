"""Egyptian Ratscrew: turn cards, pay for court cards, and slap pairs, live or in private duels."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from games.cards import ratscrew_duel as duel
from games.cards import ratscrew_live as live
from games.cards.ratscrew_duel import Collected, Duel, Trial
from games.cards.ratscrew_live import Live, Resumed
from games.cards.ratscrew_pile import Burned, Layout, Raced, Took, WentOut
from games.core.cards import PACK, Card, deal
from games.core.chance import Chance, shuffled
from games.core.game import Game
from games.core.options import Option, Options, is_quick
from games.core.timing import CLOCK, unstamped
from games.core.types import Action, Refusal, Result, Seat, Step, ranked

MOST_TURNED, MOST_TURNED_QUICK = 1000, 150
CARDS_IN_SIGHT = 4

SLAPS = Option("slaps", ("live", "duel"), default="duel", live="live")

Slapping: TypeAlias = Live | Duel


class State(Struct, frozen=True):
    slapping: Slapping


class View(Struct, frozen=True, kw_only=True):
    is_live: bool
    counts: tuple[int, ...]
    top: tuple[Card, ...]
    """The last few cards of the pile, the top one last."""
    pile_size: int
    turn: Seat
    turner: Seat
    claimant: Seat | None
    owed: int
    turns_left: int
    out: tuple[Seat, ...]
    took: Took | None
    over: bool
    awaited: tuple[Seat, ...]
    frame: int
    """Which showing of a live table this is."""
    has_slapped: bool
    trial: Trial | None
    """The viewer's own reaction test, once begun."""


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    stacks, _ = deal(shuffled(chance, PACK), players)
    layout = Layout(stacks, MOST_TURNED_QUICK if is_quick(options) else MOST_TURNED)
    if _is_live(options):
        return Step(State(Live(layout, unready=layout.playing)))
    first, events = duel.run_to_pair(layout)
    if first.layout.over:
        # Nobody would have had anything to do, so the cards are dealt again.
        return start(players, options, chance)
    return Step(State(first), events)


def awaited(state: State) -> tuple[Seat, ...]:
    slapping = state.slapping
    if slapping.layout.over:
        return ()
    return slapping.unready if isinstance(slapping, Live) else duel.unanswered(slapping)


def actors(state: State) -> tuple[Seat, ...]:
    layout = state.slapping.layout
    return () if layout.over else awaited(state) or layout.playing


def legal(state: State, seat: Seat) -> Sequence[Action]:
    slapping = state.slapping
    return live.legal(slapping, seat) if isinstance(slapping, Live) else duel.legal(slapping, seat)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    slapping = state.slapping
    bare, at = unstamped(action)
    if isinstance(slapping, Duel):
        slapping, events = duel.press(slapping, seat, bare, at, chance)
    elif seat == CLOCK:
        slapping, events = live.tick(slapping, at)
    else:
        slapping, events = live.press(slapping, seat, bare, at)
    return Step(State(slapping), events)


def aim(state: State, action: Action, at_ms: int) -> Action:
    return live.aim(state.slapping, action, at_ms) if isinstance(state.slapping, Live) else action


def why_not(view: View, action: Action) -> Refusal | None:
    kind = action.partition(":")[0]
    if view.is_live:
        if kind == live.SLAP:
            return Refusal("not-begun" if view.awaited else "card-gone")
    elif kind == duel.BEGIN:
        return Refusal("second-test")
    elif kind == duel.HIT and view.trial is None:
        return Refusal("test-first")
    return None


def view(state: State, seat: Seat | None) -> View:
    slapping, layout = state.slapping, state.slapping.layout
    return View(
        is_live=isinstance(slapping, Live),
        counts=tuple(map(len, layout.stacks)),
        top=layout.pile[-CARDS_IN_SIGHT:],
        pile_size=len(layout.pile) + len(layout.burned),
        turn=layout.turn,
        turner=layout.turner,
        claimant=layout.claimant,
        owed=layout.owed,
        turns_left=layout.turns_left,
        out=layout.out,
        took=layout.took,
        over=layout.over,
        awaited=awaited(state),
        frame=slapping.frame if isinstance(slapping, Live) else 0,
        has_slapped=isinstance(slapping, Live) and live.has_slapped(slapping, seat),
        trial=slapping.trials[seat] if isinstance(slapping, Duel) and seat is not None else None,
    )


def standings(state: State) -> Result:
    return ranked([len(stack) for stack in state.slapping.layout.stacks])


def result(state: State) -> Result | None:
    return standings(state) if state.slapping.layout.over else None


def turns(players: int, options: Options) -> int:
    if _is_live(options):
        return 1
    return 9 if is_quick(options) else 16 + 4 * players


def _is_live(options: Options) -> bool:
    return options[SLAPS.name] == "live"


GAME: Game[State, View] = Game(
    id="ratscrew",
    players=range(2, 5),
    age=8,
    state_type=State,
    event_type=Raced | Took | Collected | Burned | WentOut | Resumed,
    options=(SLAPS,),
    start=start,
    actors=actors,
    awaited=awaited,
    legal=legal,
    apply=apply,
    aim=aim,
    why_not=why_not,
    view=view,
    result=result,
    standings=standings,
    turns=turns,
    out=lambda state: state.slapping.layout.out,
    has_hands=lambda options: not _is_live(options),
    timer=lambda state: live.next_tick(state.slapping) if isinstance(state.slapping, Live) else None,
)
